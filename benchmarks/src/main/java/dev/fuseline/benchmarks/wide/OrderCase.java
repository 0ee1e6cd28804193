package dev.fuseline.benchmarks.wide;

import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.function.Consumer;

/** A job that reads orders, without event time. */
abstract class OrderCase extends Case {
    OrderCase(long records) {
        super(records);
    }

    @Source
    boolean orders(Consumer<Order> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Orders::at, subtask, out);
    }
}
