package dev.fuseline.benchmarks.latency;

import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.Measured;
import dev.fuseline.benchmarks.latency.Pace.Ping;
import java.util.function.Consumer;

/** Sends paced records through a shuffle, to a step that counts each key and passes the record on. */
@Pipeline
class Relay extends Measured {
    static final class Seen {
        long count;
    }

    Relay(long records) {
        super(records);
    }

    @Source
    boolean pings(Consumer<Ping> out, @State Pace pace, Subtask subtask) {
        return pace.poll(records, subtask.index(), subtask.parallelism(), out);
    }

    @Transform
    @KeyBy("key")
    Ping counted(Ping ping, @State Seen seen) {
        seen.count++;
        return ping;
    }

    @Sink
    void fold(Ping ping) {
        Latencies.arrived(results, ping);
    }
}
