package dev.fuseline.benchmarks.wide;

import dev.fuseline.EventTime;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.function.Consumer;

/** A job that reads orders with their event time. */
abstract class TimedOrderCase extends Case {
    static final long WINDOW_MILLIS = 10_000;

    TimedOrderCase(long records) {
        super(records);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean orders(Consumer<Order> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Orders::at, subtask, out);
    }
}
