package dev.fuseline.benchmarks.wide;

import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.State;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.core.Clicks.Click;
import dev.fuseline.benchmarks.engines.FlinkState;
import dev.fuseline.benchmarks.harness.Trial;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.util.Collector;

/** Passes each user once, and forgets users 30 seconds after their last click. */
@Pipeline
class TimeToLive extends ClickCase {
    private static final long TTL_MILLIS = 30_000;

    static final class Seen {
        boolean before;
    }

    TimeToLive(long records) {
        super(records);
    }

    @Transform(from = "clicks")
    @KeyBy("user")
    void results(Click click, @State(ttl = TTL_MILLIS + "ms") Seen seen, Consumer<Result> out) {
        if (!seen.before) {
            seen.before = true;
            out.accept(new Result(click.user(), 0, 0));
        }
    }

    static void onFlink(Trial trial) throws Exception {
        runOnFlink(trial, new Forgetting());
    }

    /** Flink's own time to live follows the clock. This keeps one timer for a key, and renews it only when it fires. */
    private static final class Forgetting extends FlinkState<Long, Long, long[], Result> {
        private static final long serialVersionUID = 1;

        Forgetting() {
            super(TypeInformation.of(long[].class), () -> new long[1]);
        }

        @Override
        public void processElement(Long user, Context context, Collector<Result> out) throws IOException {
            long[] expiry = state();
            if (expiry[0] == 0) {
                context.timerService().registerEventTimeTimer(context.timestamp() + TTL_MILLIS);
                out.collect(new Result(user, 0, 0));
            }
            expiry[0] = Math.max(expiry[0], context.timestamp() + TTL_MILLIS);
        }

        @Override
        public void onTimer(long time, OnTimerContext context, Collector<Result> out) throws IOException {
            long expiry = state()[0];
            if (expiry <= time) {
                clearState();
            } else {
                context.timerService().registerEventTimeTimer(expiry);
            }
        }
    }
}
