package mistakes;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

@Pipeline class WindowWithoutEventTime implements Orders {
    @Transform(from = "orders") boolean large(Order order) { return true; }
    @Transform @Window(size = "1m") long count(@Count long n) { return n; }
//!            ^ [FuselineNeedsEventTime] A window without clock = true needs event time, but the records of "orders" have none.
//!              Add @EventTime to orders(), or to the transform that parses its records.
    @Sink @Window(size = "1h") void keep(@Sum long n) {}
}

@Pipeline class TimestampWithoutEventTime implements Orders {
    @Sink(from = "orders") void keep(Order order, @Timestamp long time) {}
//!                                                               ^ [FuselineNeedsEventTime] @Timestamp needs event time, but the records of "orders" have none.
//!                                                                 Add @EventTime to orders(), or to the transform that parses its records.
}

@Pipeline class TimestampOfOtherType implements TimedOrders {
    @Sink(from = "orders") void keep(Order order, @Timestamp int time) {}
//!                                                              ^ [FuselineParameterType] time cannot be int, because it receives a @Timestamp.
//!                                                                Declare it as long or Instant.
}

@Pipeline class TimeOrderWithoutEventTime implements Orders {
    @Sink(from = "orders") @KeyBy("customer") @InTimeOrder void keep(Order order) {}
//!                                           ^ [FuselineNeedsEventTime] @InTimeOrder needs event time, but the records of "orders" have none.
//!                                             Add @EventTime to orders(), or to the transform that parses its records.
}

@Pipeline class WindowOnLateRecords {
    @Source @EventTime(value = "time", maxDelay = "5s") Input<Order> orders() { return null; }
    @Sink void keep(Order order) {}
    @Sink(from = "orders.late") @Window(size = "1m") void count(@Count long n) {}
//!                             ^ [FuselineNeedsEventTime] A window without clock = true needs event time, but the records of "orders.late" never have one.
//!                               Late and rejected records, results of untilEnd and side outputs beside @EventTime carry no time: read another output.
}

@Pipeline class TimestampAtTheEnd implements TimedOrders {
    @Sink(from = "orders") @Window(untilEnd = true) void keep(@Count long n, @Timestamp long time) {}
//!                                                                                          ^ [FuselineNeedsEventTime] keep() has no time to pass for time: an untilEnd window has none.
//!                                                                                            Remove the parameter.
}

@Pipeline class LateRecordsUnread {
    @Source @EventTime(value = "time", maxDelay = "5s") Input<Order> orders() { return null; }
//!                                               ^ [FuselineLateRecords] Records of orders that are later than maxDelay have nowhere to go.
//!                                                 Read them with from = "orders.late", or set late = EventTime.Late.DROP or FAIL.
    @Sink void keep(Order order) {}
}

@Pipeline class LateRecordsDroppedAndRead {
    @Source @EventTime(value = "time", maxDelay = "5s", late = EventTime.Late.DROP) Input<Order> orders() { return null; }
    @Sink(from = {"orders", "orders.late"}) void keep(Order order) {}
//!                         ^ [FuselineUnknownInput] keep() reads from "orders.late", but orders diverts no late records.
//!                           They leave the operator whose @EventTime has a maxDelay, and no late = DROP or FAIL.
}

@Pipeline class LateRecordsOfWindow {
    @Source @EventTime(value = "time", maxDelay = "5s") Input<Order> orders() { return null; }
    @Transform @Window(size = "1m") long count(@Count long n) { return n; }
    @Sink void keep(long n) {}
    @Sink(from = "count.late") void log(Order order) {}
//!              ^ [FuselineUnknownInput] log() reads from "count.late", but count diverts no late records.
//!                They leave the operator whose @EventTime has a maxDelay, and no late = DROP or FAIL. Read orders.late.
}

@Pipeline class IdleWithoutDelay {
    @Source @EventTime(value = "time", idleAfter = "1m") Input<Order> orders() { return null; }
//!                                                ^ [FuselineLateRecords] idleAfter has no effect without maxDelay: nothing is late, and no watermark advances.
//!                                                  Add a maxDelay, as in maxDelay = "5s", or remove it.
    @Sink void keep(Order order) {}
}

@Pipeline class DelayWithoutUnit {
    @Source @EventTime(value = "time", maxDelay = "5", late = EventTime.Late.FAIL) Input<Order> orders() { return null; }
//!                                               ^ [FuselineBadDuration] "5" is no duration.
//!                                                 Write a number and a unit, as in "250ms", "10s", "5m", "1h" or "7d", or "${name}".
    @Sink void keep(Order order) {}
}

@Pipeline class EventTimeOfText {
    @Source @EventTime("customer") Input<Order> orders() { return null; }
//!                    ^ [FuselineEventTime] The event time "customer" is String.
//!                      Name a long of epoch milliseconds, or an Instant, OffsetDateTime, ZonedDateTime, LocalDateTime or LocalDate.
    @Sink @Window(size = "1m") void keep(@Count long n) {}
}

@Pipeline class EventTimeWithoutField {
    @Source @EventTime Input<Order> orders() { return null; }
//!         ^ [FuselineEventTime] The event time of a record without a field path is Order.
//!           Name a long of epoch milliseconds, or an Instant, OffsetDateTime, ZonedDateTime, LocalDateTime or LocalDate.
    @Sink void keep(Order order) {}
}

@Pipeline class MisspeltEventTime {
    @Source @EventTime("plcaed") Input<Order> orders() { return null; }
//!                    ^ [FuselineUnknownField] Order has no field "plcaed".
//!                      Did you mean "placed"? Fields: customer, time, cents, tip, placed, address.
    @Sink void keep(Order order) {}
}

@Pipeline class EventTimeTwice implements TimedOrders {
    @Transform(from = "orders") @EventTime("placed") Order again(Order order) { return order; }
//!                             ^ [FuselineEventTime] The records that again() reads already have event time.
//!                               Keep one @EventTime.
    @Sink void keep(Order order) {}
}

@Pipeline class EventTimeOnSink implements Orders {
    @Sink(from = "orders") @EventTime("time") void keep(Order order) {}
//!                        ^ [FuselineMisplacedAnnotation] @EventTime does not apply to keep(), which is a sink.
//!                          It belongs on a source, or a transform that parses a source's records.
}

@Pipeline class EventTimeAfterAsync implements Orders {
    @Transform(from = "orders") CompletionStage<Order> lookUp(Order order) { return null; }
    @Transform @EventTime("time") Order stamp(Order order) { return order; }
//!            ^ [FuselineEventTime] stamp() cannot set event time, because lookUp() is asynchronous.
//!              Lateness is judged in the source's task: move @EventTime to the source, or to a transform before that.
    @Sink void keep(Order order) {}
}

@Pipeline class EventTimeAfterAggregate implements Orders {
    @Transform(from = "orders") long newest(@Max("time") long time) { return time; }
    @Transform @EventTime long stamp(long time) { return time; }
//!            ^ [FuselineEventTime] stamp() cannot set event time, because newest() aggregates.
//!              Lateness is judged in the source's task: move @EventTime to the source, or to a transform before that.
    @Sink void keep(long time) {}
}

@Pipeline class EventTimeAfterWindow implements Orders {
    @Transform(from = "orders") @Window(size = "1s", clock = true) long second(TimeWindow window) { return 0; }
    @Transform @EventTime long stamp(long time) { return time; }
//!            ^ [FuselineEventTime] stamp() cannot set event time, because second() aggregates.
//!              Lateness is judged in the source's task: move @EventTime to the source, or to a transform before that.
    @Sink void keep(long time) {}
}

@Pipeline class EventTimeAfterKey implements Orders {
    @Transform(from = "orders") @KeyBy("customer") @EventTime("time") Order stamp(Order order) { return order; }
//!                                                ^ [FuselineEventTime] stamp() cannot set event time, because stamp() is keyed.
//!                                                  Lateness is judged in the source's task: move @EventTime to the source, or to a transform before that.
    @Sink void keep(Order order) {}
}

@Pipeline class EventTimeAfterUnion implements Orders {
    @Transform(from = {"orders", "orders"}) @EventTime("time") Order stamp(Order order) { return order; }
//!                                         ^ [FuselineEventTime] stamp() cannot set event time, because stamp() has several inputs.
//!                                           Lateness is judged in the source's task: move @EventTime to the source, or to a transform before that.
    @Sink void keep(Order order) {}
}

@Pipeline class ParserPartedFromSource implements Orders {
    @Transform(from = "orders") @Parallelism(4) boolean valid(Order order) { return true; }
//!                             ^ [FuselineEventTime] @Parallelism would part stamp() from the source orders, in whose task it must set event time.
//!                               Remove the hint. The source's own hints apply to all that runs in its task.
    @Transform @EventTime("time") Order stamp(Order order) { return order; }
    @Sink void keep(Order order) {}
}

@Pipeline class WindowOfNoKind implements TimedOrders {
    @Sink(from = "orders") @Window(slide = "1m") void keep(@Count long n) {}
//!                        ^ [FuselineWindow] This window has no extent.
//!                          Give it exactly one of size, gap, count and untilEnd = true.
}

@Pipeline class WindowOfTwoKinds implements TimedOrders {
    @Sink(from = "orders") @Window(size = "1m", gap = "5s") void keep(@Count long n) {}
//!                                                   ^ [FuselineWindow] This window has size and gap.
//!                                                     Give it exactly one of size, gap, count and untilEnd = true.
}

@Pipeline class SlidingSession implements TimedOrders {
    @Sink(from = "orders") @Window(gap = "1m", slide = "5s") void keep(@Count long n) {}
//!                                                    ^ [FuselineWindow] slide does not apply to a window with gap.
//!                                                      Remove it.
}

@Pipeline class EmptyWindow implements TimedOrders {
    @Sink(from = "orders") @Window(size = "0s") void keep(@Count long n) {}
//!                                       ^ [FuselineBadDuration] "0s" cannot be the size of keep.
//!                                         It must be above zero.
}

@Pipeline class NegativeCount implements Orders {
    @Sink(from = "orders") @Window(count = -3) void keep(@Count long n) {}
//!                                        ^ [FuselineBadNumber] The window's count is -3.
//!                                          It must be 1 or more.
}

@Pipeline class MisspeltZone implements TimedOrders {
    @Sink(from = "orders") @Window(size = "1d", zone = "Europe/Pari") void keep(@Count long n) {}
//!                                                    ^ [FuselineBadZone] "Europe/Pari" is no time zone.
//!                                                      Did you mean "Europe/Paris"? Write a region, as in "Europe/Paris", or an offset.
}

@Pipeline class HoursInZone implements TimedOrders {
    @Sink(from = "orders") @Window(size = "6h", zone = "Europe/Paris") void keep(@Count long n) {}
//!                                       ^ [FuselineBadDuration] "6h" cannot be the size of keep.
//!                                         It must be a whole number of days, because the window has a zone.
}

@Pipeline class WindowTakesRecord implements TimedOrders {
    @Sink(from = "orders") @Window(size = "1m") void keep(Order order, @Count long n) {}
//!                                                             ^ [FuselineWindow] keep() is called once for each window, so there is no one record to pass for order.
//!                                                               Take aggregates, such as @Count long n or @Records List<Order> all.
}

@Pipeline class WindowTakesIterable implements TimedOrders {
    @Sink(from = "orders") @Window(size = "1m") void keep(Iterable<Order> orders) {}
//!                                                                       ^ [FuselineWindow] keep() is called once for each window, so there is no one record to pass for orders.
//!                                                                         Take aggregates, such as @Count long n or @Records List<Order> all.
}

@Pipeline class ForgottenWindow implements TimedOrders {
    @Sink(from = "orders") @KeyBy("customer") void keep(TimeWindow window, @Count long n) {}
//!                                                                ^ [FuselineWindow] keep() has no window with bounds in time to pass for window.
//!                                                                  Add a @Window with a size or gap, or remove the parameter.
}

@Pipeline class WindowOnConnector implements TimedOrders {
    @Sink(from = "orders") @Window(size = "1m") Output<Order> print() { return null; }
//!                        ^ [FuselineMisplacedAnnotation] @Window does not apply to print(), which is a sink that returns an Output.
//!                          It belongs on a synchronous transform, or a sink method that takes records.
}

@Pipeline class TimeOrderInWindow implements TimedOrders {
    @Sink(from = "orders") @Window(size = "1m") @InTimeOrder void keep(@Count long n) {}
//!                                             ^ [FuselineDoesNotMix] keep() cannot have both @InTimeOrder and @Window.
//!                                               Remove one, or split it into two operators.
}
