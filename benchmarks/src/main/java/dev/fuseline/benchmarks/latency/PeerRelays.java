package dev.fuseline.benchmarks.latency;

import com.hazelcast.jet.accumulator.LongAccumulator;
import com.hazelcast.jet.core.AbstractProcessor;
import com.hazelcast.jet.core.Processor;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FlinkSource;
import dev.fuseline.benchmarks.engines.FlinkState;
import dev.fuseline.benchmarks.engines.JetJob;
import dev.fuseline.benchmarks.hand.LongSums;
import dev.fuseline.benchmarks.hand.Tasks;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.latency.Pace.Ping;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.util.Collector;

/** The job of {@link Relay} on Flink, on Jet and by hand. */
final class PeerRelays {
    private static final Ping END = new Ping(-1, 0, 0);
    private static final int QUEUE_SIZE = 1024;

    private PeerRelays() {}

    /** Flink sends a buffer every 100 ms by default; here it sends after every record. */
    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.environment().setBufferTimeout(0);
        job.run(
                job.read(new FlinkPings(trial.records()), TypeInformation.of(Ping.class))
                        .keyBy(Ping::key, Types.LONG)
                        .process(new FlinkCounting()),
                Latencies::arrived);
    }

    static void onJet(Trial trial) throws Exception {
        long records = trial.records();
        JetJob job = new JetJob(trial).shufflingBy(Ping.class, Ping::key);
        job.run(
                job.<Ping>readFrom(() -> new JetPings(records))
                        .groupingKey(Ping::key)
                        .mapStateful(LongAccumulator::new, (count, key, ping) -> {
                            count.add(1);
                            return ping;
                        }),
                Latencies::arrived);
    }

    static void byHand(Trial trial) throws Exception {
        int parallelism = trial.parallelism();
        List<BlockingQueue<Ping>> queues = Stream.<BlockingQueue<Ping>>generate(
                        () -> new ArrayBlockingQueue<>(QUEUE_SIZE))
                .limit(parallelism)
                .toList();
        Tasks.Task send = sender -> {
            Pace pace = new Pace();
            ArrayDeque<Ping> due = new ArrayDeque<>();
            for (boolean more = true; more; Pace.pause()) {
                more = pace.poll(trial.records(), sender, parallelism, due::add);
                for (Ping ping = due.poll(); ping != null; ping = due.poll()) {
                    queues.get((int) (ping.key() % parallelism)).put(ping);
                }
            }
            for (BlockingQueue<Ping> queue : queues) {
                queue.put(END);
            }
        };
        Tasks.Task count = receiver -> {
            LongSums counts = new LongSums();
            Checksum results = new Checksum();
            for (int ended = 0; ended < parallelism; ) {
                Ping ping = queues.get(receiver).take();
                if (ping.equals(END)) {
                    ended++;
                } else {
                    counts.add(ping.key(), 1);
                    Latencies.arrived(results, ping);
                }
            }
            Meter.finish(results);
        };
        Tasks.run(trial, send, count);
    }

    private static final class FlinkPings extends FlinkSource<Ping> {
        private static final long serialVersionUID = 1;

        private final long records;

        FlinkPings(long records) {
            this.records = records;
        }

        @Override
        protected Poller<Ping> open(int subtask, int parallelism) {
            Pace pace = new Pace();
            return out -> {
                Pace.pause();
                return pace.poll(records, subtask, parallelism, out::collect);
            };
        }
    }

    private static final class FlinkCounting extends FlinkState<Long, Ping, long[], Ping> {
        private static final long serialVersionUID = 1;

        FlinkCounting() {
            super(TypeInformation.of(long[].class), () -> new long[1]);
        }

        @Override
        public void processElement(Ping ping, Context context, Collector<Ping> out) throws IOException {
            state()[0]++;
            out.collect(ping);
        }
    }

    private static final class JetPings extends AbstractProcessor {
        private final long records;
        private final Pace pace = new Pace();
        private final ArrayDeque<Ping> due = new ArrayDeque<>();
        private int subtask;
        private int parallelism;

        JetPings(long records) {
            this.records = records;
        }

        @Override
        protected void init(Processor.Context context) {
            subtask = context.globalProcessorIndex();
            parallelism = context.totalParallelism();
        }

        @Override
        public boolean complete() {
            boolean more = pace.poll(records, subtask, parallelism, due::add);
            return emitFromTraverser(due::poll) && !more;
        }
    }
}
