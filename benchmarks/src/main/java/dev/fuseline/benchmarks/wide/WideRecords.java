package dev.fuseline.benchmarks.wide;

import dev.fuseline.Count;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.List;
import java.util.function.Consumer;

/** Records of 30 fields through a shuffle. */
@Pipeline
class WideRecords extends OrderCase {
    private static final List<String> WORDS = List.of("standard", "express", "gift", "business");

    public record Invoice(
            long id,
            long customer,
            long time,
            long net,
            long tax,
            long gross,
            long discount,
            long shipping,
            long paid,
            long due,
            int product,
            int quantity,
            int warehouse,
            int carrier,
            int region,
            int terms,
            int channel,
            int campaign,
            int priority,
            int version,
            double weight,
            double volume,
            double rate,
            double margin,
            double score,
            String kind,
            String packaging,
            String segment,
            String status,
            String note)
            implements Digestible {
        static Invoice of(Order order) {
            long net = order.cents();
            int product = order.product();
            return new Invoice(
                    order.id(),
                    order.customer(),
                    order.time(),
                    net,
                    net / 5,
                    net + net / 5,
                    net / 50,
                    499,
                    net / 2,
                    net - net / 2,
                    product,
                    product & 7,
                    product & 15,
                    product & 3,
                    product >> 4,
                    30,
                    product & 1,
                    product >> 2,
                    product % 3,
                    1,
                    net * 0.5,
                    net * 0.25,
                    0.2,
                    net * 0.125,
                    product * 0.5,
                    word(product),
                    word(product >> 2),
                    word(product >> 4),
                    word(product >> 6),
                    word(product >> 8));
        }

        private static String word(int choice) {
            return WORDS.get(choice & 3);
        }

        @Override
        public long digest() {
            return id
                    + customer
                    + time
                    + net
                    + tax
                    + gross
                    + discount
                    + shipping
                    + paid
                    + due
                    + product
                    + quantity
                    + warehouse
                    + carrier
                    + region
                    + terms
                    + channel
                    + campaign
                    + priority
                    + version
                    + (long) (weight + volume + rate + margin + score)
                    + kind.length()
                    + packaging.length()
                    + segment.length()
                    + status.length()
                    + note.length();
        }
    }

    WideRecords(long records) {
        super(records);
    }

    @Transform(from = "orders")
    Invoice invoices(Order order) {
        return Invoice.of(order);
    }

    @Transform
    @KeyBy("customer")
    void results(Invoice invoice, @Count long count, Consumer<Result> out) {
        Digestible.emit(invoice, count, out);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        Digestible.numberOnFlink(job, Orders.onFlink(job).map(Invoice::of));
    }
}
