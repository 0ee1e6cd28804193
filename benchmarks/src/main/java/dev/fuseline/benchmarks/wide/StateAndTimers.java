package dev.fuseline.benchmarks.wide;

import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.OnTimer;
import dev.fuseline.Pipeline;
import dev.fuseline.State;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.core.Clicks;
import dev.fuseline.benchmarks.core.Clicks.Click;
import dev.fuseline.benchmarks.engines.FlinkState;
import dev.fuseline.benchmarks.harness.Trial;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.util.Collector;

/** A state object for each user, which a timer emits and clears once the user has left. */
@Pipeline
class StateAndTimers extends ClickCase {
    public static final class Stay {
        public long clicks;
        public long first = Long.MAX_VALUE;

        /** Returns whether this is the first click to arrive. */
        boolean add(long time) {
            first = Math.min(first, time);
            clicks++;
            return clicks == 1;
        }
    }

    StateAndTimers(long records) {
        super(records);
    }

    @Transform(from = "clicks")
    @KeyBy("user")
    void results(Click click, @State Stay stay, KeyContext key, Consumer<Result> out) {
        if (stay.add(click.time())) {
            key.setEventTimer(Clicks.departure(click.user()));
        }
    }

    @OnTimer("results")
    void left(@Key long user, @State Stay stay, KeyContext key, Consumer<Result> out) {
        out.accept(new Result(user, stay.first, stay.clicks));
        key.clearState();
    }

    static void onFlink(Trial trial) throws Exception {
        runOnFlink(trial, new Staying());
    }

    private static final class Staying extends FlinkState<Long, Long, Stay, Result> {
        private static final long serialVersionUID = 1;

        Staying() {
            super(TypeInformation.of(Stay.class), Stay::new);
        }

        @Override
        public void processElement(Long user, Context context, Collector<Result> out) throws IOException {
            if (state().add(context.timestamp())) {
                context.timerService().registerEventTimeTimer(Clicks.departure(user));
            }
        }

        @Override
        public void onTimer(long time, OnTimerContext context, Collector<Result> out) throws IOException {
            Stay stay = state();
            out.collect(new Result(context.getCurrentKey(), stay.first, stay.clicks));
            clearState();
        }
    }
}
