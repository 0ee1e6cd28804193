package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.EventTime;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import dev.fuseline.benchmarks.nexmark.Events.Event;
import java.util.function.Consumer;

/** The source that every query reads. */
abstract class Query extends Measured {
    Query(long records) {
        super(records);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean events(Consumer<Event> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Events::at, subtask, out);
    }
}
