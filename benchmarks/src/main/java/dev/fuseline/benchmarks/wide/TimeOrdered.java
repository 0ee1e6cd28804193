package dev.fuseline.benchmarks.wide;

import dev.fuseline.InTimeOrder;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.State;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.core.Clicks.Click;
import dev.fuseline.benchmarks.engines.FlinkState;
import dev.fuseline.benchmarks.harness.Generator;
import dev.fuseline.benchmarks.harness.Trial;
import java.io.IOException;
import java.util.Arrays;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.util.Collector;

/** The pause before each click of a user, which needs the clicks in time order. */
@Pipeline
class TimeOrdered extends ClickCase {
    static final class Previous {
        long time;
    }

    TimeOrdered(long records) {
        super(records);
    }

    @Transform(from = "clicks")
    @KeyBy("user")
    @InTimeOrder
    Result results(Click click, @State Previous previous) {
        long pause = click.time() - previous.time;
        previous.time = click.time();
        return new Result(click.user(), click.time(), pause);
    }

    static void onFlink(Trial trial) throws Exception {
        runOnFlink(trial, new Sorting());
    }

    /** Flink's state for one user: the last time handled, and the times that wait for the watermark. */
    public static final class Waiting {
        public long previous;
        public long[] times = new long[4];
        public int size;
    }

    /** Rounds timers up to the period of the watermarks, so that a key's clicks share them. */
    private static final class Sorting extends FlinkState<Long, Long, Waiting, Result> {
        private static final long serialVersionUID = 1;

        Sorting() {
            super(TypeInformation.of(Waiting.class), Waiting::new);
        }

        @Override
        public void processElement(Long user, Context context, Collector<Result> out) throws IOException {
            Waiting waiting = state();
            if (waiting.size == waiting.times.length) {
                waiting.times = Arrays.copyOf(waiting.times, 2 * waiting.size);
            }
            long time = context.timestamp();
            waiting.times[waiting.size++] = time;
            long period = Generator.EVENT_MILLIS_PER_WATERMARK;
            context.timerService().registerEventTimeTimer((time / period + 1) * period - 1);
        }

        @Override
        public void onTimer(long time, OnTimerContext context, Collector<Result> out) throws IOException {
            Waiting waiting = state();
            Arrays.sort(waiting.times, 0, waiting.size);
            int due = 0;
            for (; due < waiting.size && waiting.times[due] <= time; due++) {
                out.collect(
                        new Result(context.getCurrentKey(), waiting.times[due], waiting.times[due] - waiting.previous));
                waiting.previous = waiting.times[due];
            }
            waiting.size -= due;
            System.arraycopy(waiting.times, due, waiting.times, 0, waiting.size);
        }
    }
}
