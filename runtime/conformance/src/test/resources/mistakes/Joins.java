package mistakes;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.util.*;

@Pipeline class JoinKeysOfDifferentTypes implements TimedPair {
    @Sink void pair(
            @Join(from = "orders", key = "customer") Order order,
            @Join(from = "refunds", key = "customer") Refund refund) {}
//!                                       ^ [FuselineKeyMismatch] The inputs of pair have keys of different types, String and long, which are never equal.
//!                                         Key both by the same types, converting one in a transform before.
}

@Pipeline class JoinOfOneSide implements TimedPair {
    @Sink void pair(
            @Join(from = "orders", key = "time") Order order,
//!         ^ [FuselineJoin] A join has two @Join parameters, but pair() has 1.
//!           Join two inputs at a time.
            Refund refund) {}
}

@Pipeline class JoinWithFrom implements TimedPair {
    @Sink(from = "orders") void pair(
//!              ^ [FuselineJoin] pair() is a join, so its parameters name its inputs and keys.
//!                Remove this from.
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") Refund refund) {}
}

@Pipeline class JoinWithKeyBy implements TimedPair {
    @Sink @KeyBy("time") void pair(
//!       ^ [FuselineJoin] pair() is a join, so its parameters name its inputs and keys.
//!         Remove @KeyBy.
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") Refund refund) {}
}

@Pipeline class JoinSideOfOtherType implements TimedPair {
    @Sink void pair(
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") Order refund) {}
//!                                                     ^ [FuselineTypeMismatch] pair() takes Order, but "refunds" emits Refund.
//!                                                       Take Refund, or read another output. These would fit: orders.
}

@Pipeline class OuterJoinOfAllHistory implements TimedPair {
    @Sink void pair(
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") @Nullable Refund refund) {}
//!                                                                ^ [FuselineJoin] An outer join needs a @Window or @Within, to know when no partner will come.
//!                                                                  Add that to pair(), or take one record of each side.
}

@Pipeline class CoGroupWithoutWindow implements TimedPair {
    @Sink @Within(lower = "0s", upper = "1h") void pair(
            @Join(from = "orders", key = "time") List<Order> orders,
//!                                                          ^ [FuselineJoin] A co-group needs a @Window.
//!                                                            Add that to pair(), or take one record of each side.
            @Join(from = "refunds", key = "time") List<Refund> refunds) {}
}

@Pipeline class HalfACoGroup implements TimedPair {
    @Sink @Window(size = "1h") void pair(
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") List<Refund> refunds) {}
//!                                                            ^ [FuselineJoin] One side of pair() is a List and the other is not.
//!                                                              Make both lists, for a co-group, or neither.
}

@Pipeline class JoinInCountWindow implements TimedPair {
    @Sink @Window(count = 10) void pair(
//!                       ^ [FuselineJoin] A join cannot have a count window.
//!                         Use size, gap or untilEnd.
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") Refund refund) {}
}

@Pipeline class BoundsReversed implements TimedPair {
    @Sink @Within(lower = "1h", upper = "-1h") void pair(
//!                       ^ [FuselineJoin] The lower bound "1h" is above the upper bound "-1h", so no pair would match.
//!                         Swap them. They bound the second side's time minus the first's.
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") Refund refund) {}
}

@Pipeline class WindowAndBounds implements TimedPair {
    @Sink @Window(size = "1h") @Within(lower = "0s", upper = "1h") void pair(
//!       ^ [FuselineDoesNotMix] pair() cannot have both @Window and @Within.
//!         Remove one, or split it into two operators.
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") Refund refund) {}
}

@Pipeline class BoundsWithoutEventTime implements Orders {
    @Sink @Within(lower = "0s", upper = "1h") void pair(
//!       ^ [FuselineNeedsEventTime] @Within needs event time, but the records of "orders" have none.
//!         Add @EventTime to orders(), or to the transform that parses its records.
            @Join(from = "orders", key = "customer") Order first,
            @Join(from = "orders", key = "customer") Order second) {}
}

@Pipeline class BoundsWithoutJoin implements TimedOrders {
    @Sink(from = "orders") @Within(lower = "0s", upper = "1h") void keep(Order order) {}
//!                        ^ [FuselineMisplacedAnnotation] @Within does not apply to keep(), which is a sink.
//!                          It belongs on a method with two @Join parameters.
}

@Pipeline class AggregateInJoin implements TimedPair {
    @Sink @Window(size = "1h") void pair(
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") Refund refund,
            @Count long pairs) {}
//!                     ^ [FuselineDoesNotMix] pair() cannot have both an aggregate and a join.
//!                       Remove one, or split it into two operators.
}

@Pipeline class JoinThatFilters implements TimedPair {
    @Transform boolean pair(
//!                    ^ [FuselineSignature] pair() returns boolean, which filters, but it is given no one record to keep.
//!                      Return Boolean to emit the truth value itself.
            @Join(from = "orders", key = "time") Order order,
            @Join(from = "refunds", key = "time") Refund refund) { return true; }
    @Sink void keep(Order order) {}
}

@Pipeline class WindowAfterHalfTimedJoin implements TimedOrders {
    @Source Input<Address> addresses() { return null; }
    @Transform Order pair(
            @Join(from = "orders", key = "address.city") Order order,
            @Join(from = "addresses", key = "city") Address address) { return order; }
    @Sink @Window(size = "1m") void keep(@Count long n) {}
//!       ^ [FuselineNeedsEventTime] A window without clock = true needs event time, but the records of "addresses" have none.
//!         Add @EventTime to addresses(), or to the transform that parses its records.
}
