package dev.fuseline.benchmarks.wide;

import dev.fuseline.EventTime;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.benchmarks.core.Clicks;
import dev.fuseline.benchmarks.core.Clicks.Click;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;

/** A job that reads the clicks of users who come, click about 20 times in 20 seconds, and leave. */
abstract class ClickCase extends Case {
    ClickCase(long records) {
        super(records);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean clicks(Consumer<Click> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Clicks::at, subtask, out);
    }

    /** Runs the function on each click's user, with the click's time as the timestamp. */
    static void runOnFlink(Trial trial, KeyedProcessFunction<Long, Long, Result> function) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(
                job.read(Clicks::at, Click::time, TypeInformation.of(Click.class))
                        .map(Click::user, Types.LONG)
                        .keyBy(user -> user, Types.LONG)
                        .process(function, TypeInformation.of(Result.class)),
                Result::fold);
    }
}
