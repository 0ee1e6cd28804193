package dev.fuseline.benchmarks.wide;

import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.apache.flink.streaming.api.datastream.AsyncDataStream;
import org.apache.flink.streaming.api.functions.async.AsyncFunction;
import org.apache.flink.streaming.api.functions.async.ResultFuture;

/** An ordered asynchronous call for each order, 100 in flight, which one other thread answers at once. */
@Pipeline
class AsyncMap extends OrderCase {
    private static final Executor SERVICE =
            new ForkJoinPool(1, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);

    AsyncMap(long records) {
        super(records);
    }

    private static CompletableFuture<Result> quote(Order order) {
        return CompletableFuture.supplyAsync(() -> new Result(order.id(), order.product(), order.cents() / 5), SERVICE);
    }

    @Transform(from = "orders")
    CompletionStage<Result> results(Order order) {
        return quote(order);
    }

    /** A timeout of 0 spares Flink a timer for every call. */
    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(
                AsyncDataStream.orderedWait(Orders.onFlink(job), new Quoting(), 0, TimeUnit.SECONDS, 100),
                Result::fold);
    }

    private static final class Quoting implements AsyncFunction<Order, Result> {
        private static final long serialVersionUID = 1;

        @Override
        public void asyncInvoke(Order order, ResultFuture<Result> answer) {
            var unused = quote(order).thenAccept(result -> answer.complete(List.of(result)));
        }
    }
}
