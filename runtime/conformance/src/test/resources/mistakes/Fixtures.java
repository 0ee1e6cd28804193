package mistakes;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.time.*;
import java.util.*;

record Order(String customer, long time, int cents, Double tip, Instant placed, Address address) {}

record Address(String city, String country) {}

record Refund(long customer, String reason, long time) {}

class Memory {
    long seen;
}

@interface Nullable {}

/** Gives a pipeline a source, "orders", without event time. */
interface Orders {
    @Source
    default Input<Order> orders() { return null; }
}

/** Gives a pipeline two sources with event time, "orders" and "refunds". */
interface TimedPair {
    @Source @EventTime("time")
    default Input<Order> orders() { return null; }

    @Source @EventTime("time")
    default Input<Refund> refunds() { return null; }
}

/** Gives a pipeline a source, "orders", with event time. */
interface TimedOrders {
    @Source @EventTime("time")
    default Input<Order> orders() { return null; }
}

/** Gives a pipeline nothing wrong: a source, "orders", and a sink for it. */
interface Whole extends Orders {
    @Sink(from = "orders")
    default void keep(Order order) {}
}
