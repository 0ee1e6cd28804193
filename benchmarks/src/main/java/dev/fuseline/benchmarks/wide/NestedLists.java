package dev.fuseline.benchmarks.wide;

import dev.fuseline.Count;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Records that hold a list of records that hold a list, through a shuffle. Fuseline copies them, as lists can change. */
@Pipeline
class NestedLists extends OrderCase {
    public record Line(int product, long cents, List<String> tags) {}

    public record Basket(long customer, List<Line> lines) implements Digestible {
        static Basket of(Order order) {
            List<Line> lines = new ArrayList<>();
            for (int line = 0; line <= order.product() % 5; line++) {
                List<String> tags = line % 2 == 0 ? List.of("stocked", "fragile") : List.of("sale");
                lines.add(new Line(order.product() + line, order.cents() + line, tags));
            }
            return new Basket(order.customer(), lines);
        }

        @Override
        public long digest() {
            long digest = customer;
            for (Line line : lines) {
                digest = digest * 31 + line.product() + line.cents();
                for (String tag : line.tags()) {
                    digest += tag.length();
                }
            }
            return digest;
        }
    }

    NestedLists(long records) {
        super(records);
    }

    @Transform(from = "orders")
    Basket baskets(Order order) {
        return Basket.of(order);
    }

    @Transform
    @KeyBy("customer")
    void results(Basket basket, @Count long count, Consumer<Result> out) {
        Digestible.emit(basket, count, out);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        Digestible.numberOnFlink(job, Orders.onFlink(job).map(Basket::of));
    }
}
