package dev.fuseline.benchmarks.wide;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FlinkRunningSum;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;

/** A running count for each of 400,000 pairs of a string and a number. */
@Pipeline
class CompositeKeys extends OrderCase {
    private static final List<String> SHOPS = List.of("Lisbon", "Nairobi", "Osaka", "Toronto");

    record Visit(String shop, long customer) {}

    CompositeKeys(long records) {
        super(records);
    }

    private static String shop(Order order) {
        return SHOPS.get(order.product() & 3);
    }

    @Transform(from = "orders")
    Visit visits(Order order) {
        return new Visit(shop(order), order.customer());
    }

    @Transform
    @KeyBy({"shop", "customer"})
    Result results(@Key String shop, @Key long customer, @Count long visits) {
        return new Result(shop.hashCode(), customer, visits);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        TypeInformation<Tuple2<String, Long>> key = Types.TUPLE(Types.STRING, Types.LONG);
        var visits = Orders.onFlink(job)
                .map(order -> Tuple2.of(shop(order), order.customer()), key)
                .keyBy(visit -> visit, key);
        job.run(FlinkRunningSum.of(visits, visit -> 1), (sum, row) -> sum.add(row.f0.f0.hashCode(), row.f0.f1, row.f1));
    }
}
