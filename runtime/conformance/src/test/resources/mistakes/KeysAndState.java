package mistakes;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.net.Socket;
import java.util.*;
import java.util.function.*;

@Pipeline class MisspeltKey implements Orders {
    @Sink(from = "orders") @KeyBy("address.cty") void keep(@Key String city, @Count long n) {}
//!                               ^ [FuselineUnknownField] Address has no field "cty".
//!                                 Did you mean "city"? Fields: city, country.
}

@Pipeline class KeyOfPlainValue {
    @Source Input<String> words() { return null; }
    @Sink @KeyBy("word") void keep(String word) {}
//!              ^ [FuselineUnknownField] String has no field "word", nor any other.
//!                Leave that out of the path to mean the value itself.
}

@Pipeline class ArrayKey {
    @Source Input<byte[]> packets() { return null; }
    @Sink @KeyBy void keep(byte[] packet) {}
//!       ^ [FuselineUnstableKey] byte[] cannot be a key.
//!         byte[] compares by identity, so no two keys would be equal. Key by a String, a number or a record.
}

@Pipeline class MutableKey {
    record Post(List<String> tags) {}
    @Source Input<Post> posts() { return null; }
    @Sink @KeyBy("tags") void keep(Post post) {}
//!              ^ [FuselineUnstableKey] List<String> cannot be a key.
//!                List<String> is mutable. Key by a String or a record of immutable fields.
}

@Pipeline class IdentityKey {
    @Source Input<Memory> memories() { return null; }
    @Sink @KeyBy void keep(Memory memory) {}
//!       ^ [FuselineUnstableKey] Memory cannot be a key.
//!         Memory compares by identity, so no two keys would be equal. Key by a String, a number or a record.
}

@Pipeline class KeyWithoutKeyBy implements Orders {
    @Sink(from = "orders") void keep(Order order, @Key String customer, KeyContext key) {}
//!                                                           ^ [FuselineNeedsKey] @Key needs a key, but keep() has none.
//!                                                             Add @KeyBy to keep(), or remove it.
}

@Pipeline class KeyOfOtherType implements Orders {
    @Sink(from = "orders") @KeyBy("customer") void keep(@Key long customer, @Count long n) {}
//!                                                               ^ [FuselineParameterType] customer cannot be long, because it receives the key "customer".
//!                                                                 Declare it as String.
}

@Pipeline class TooFewKeyParameters implements Orders {
    @Sink(from = "orders") @KeyBy({"customer", "address.city"}) void keep(@Key String customer, @Count long n) {}
//!                                                                                   ^ [FuselineKeyMismatch] The key of keep() has 2 parts, but it takes 1 @Key parameter.
//!                                                                                     Take one @Key parameter for each part, in order, or none.
}

@Pipeline class KeysOfDifferentTypes implements TimedPair {
    @Sink(from = "orders") @KeyBy("customer") void both(Order order) {}
    @Sink(from = "refunds") @KeyBy("customer") void both(Refund refund) {}
//!                                ^ [FuselineKeyMismatch] The inputs of both have keys of different types, String and long, which are never equal.
//!                                  Key both by the same types, converting one in a transform before.
}

@Pipeline class StateOnUnkeyedInput implements TimedPair {
    @Sink(from = "orders") @KeyBy("customer") void both(Order order, @State Memory memory) {}
    @Sink(from = "refunds") void both(Refund refund, @State Memory memory) {}
//!                                                                ^ [FuselineNeedsKey] memory is per key, but the records of this input of both have no key.
//!                                                                  Add @KeyBy to this method, or share data between the inputs through @BroadcastState.
}

@Pipeline class PrimitiveState implements Orders {
    @Sink(from = "orders") void keep(Order order, @State long count) {}
//!                                                           ^ [FuselineBadState] long cannot be state.
//!                                                             long is not a mutable class of your own with a constructor that takes no arguments. Hold it in one, such as: static class Memory { long value; }.
}

@Pipeline class ListState implements Orders {
    @Sink(from = "orders") void keep(Order order, @State List<Order> seen) {}
//!                                                                  ^ [FuselineBadState] List<Order> cannot be state.
//!                                                                    List<Order> is not a mutable class of your own with a constructor that takes no arguments. Hold it in one, such as: static class Memory { List<Order> value; }.
}

@Pipeline class RecordState implements Orders {
    @Sink(from = "orders") void keep(Order order, @State Address last) {}
//!                                                              ^ [FuselineBadState] Address cannot be state.
//!                                                                Address is not a mutable class of your own with a constructor that takes no arguments. Hold it in one, such as: static class Memory { Address value; }.
}

@Pipeline class InnerClassAsState implements Orders {
    class Seen { long n; }
    @Sink(from = "orders") void keep(Order order, @State Seen seen) {}
//!                                                           ^ [FuselineBadState] Seen cannot be state, because generated code cannot make one.
//!                                                             Make it a concrete class, top-level or static, with a visible constructor that takes and throws nothing.
}

@Pipeline class StateWithoutCodec implements Orders {
    static class Connection { Socket socket; }
    @Sink(from = "orders") void keep(Order order, @State Connection connection) {}
//!                                                                 ^ [FuselineBadState] Connection cannot be state.
//!                                                                   At Connection.socket, Socket has no built-in codec. Use another type, or add a @CodecFor method that returns its Codec.
}

@Pipeline class StatesOfOneName implements TimedPair {
    static class Other { int n; }
    @Sink(from = "orders") void both(Order order, @State Memory memory) {}
    @Sink(from = "refunds") void both(Refund refund, @State Other memory) {}
//!                                                               ^ [FuselineBadState] The methods of both disagree about the state "memory".
//!                                                                 Parameters of one name are one state: give them the same type, annotation and ttl, or other names.
}

@Pipeline class TtlWithoutKey implements Orders {
    @Sink(from = "orders") void keep(Order order, @State(ttl = "1h") Memory memory) {}
//!                                                            ^ [FuselineNeedsKey] A ttl needs a key, but keep() has none.
//!                                                              Add @KeyBy to keep(), or remove it.
}

@Pipeline class NegativeTtl implements Orders {
    @Sink(from = "orders") @KeyBy("customer") void keep(Order order, @State(ttl = "-1h") Memory memory) {}
//!                                                                               ^ [FuselineBadDuration] "-1h" cannot be the ttl of keep.
//!                                                                                 It must be above zero.
}

@Pipeline class BroadcastStateWithoutBroadcast implements TimedPair {
    @Sink(from = "orders") @KeyBy("customer") void both(Order order, @BroadcastState Memory rules) {}
//!                                                                  ^ [FuselineBadState] @BroadcastState needs a broadcast input to write it, but both has none.
//!                                                                    Add a second method both with its own from and @Partition(BROADCAST).
    @Sink(from = "refunds") void both(Refund refund, @BroadcastState Memory rules) {}
}

@Pipeline class StateInWindow implements TimedOrders {
    @Sink(from = "orders") @Window(size = "1m") void keep(@Count long n, @State Memory memory) {}
//!                                                                                    ^ [FuselineDoesNotMix] keep() cannot have both @State and @Window.
//!                                                                                      Remove one, or split it into two operators.
}

@Pipeline class TimerWithoutKey implements TimedOrders {
    @Sink(from = "orders") void watch(Order order, KeyContext key) {}
//!                                                           ^ [FuselineNeedsKey] A KeyContext needs a key, but watch() has none.
//!                                                             Add @KeyBy to watch(), or remove it.
    @OnTimer("watch") void quiet(@Key String customer) {}
}

@Pipeline class TimerNeverSet implements TimedOrders {
    @Sink(from = "orders") @KeyBy("customer") void watch(Order order) {}
    @OnTimer("watch") void quiet(@Key String customer) {}
//! ^ [FuselineTimer] quiet() would never be called, because watch sets no timers.
//!   Take a KeyContext parameter in watch(), and set timers through it.
}

@Pipeline class TwoEventTimers implements TimedOrders {
    @Sink(from = "orders") @KeyBy("customer") void watch(Order order, KeyContext key) {}
    @OnTimer("watch") void quiet() {}
    @OnTimer("watch") void silent() {}
//! ^ [FuselineTimer] watch already has a method for its event timers, quiet().
//!   Merge the two methods.
}

@Pipeline class EventTimerWithoutEventTime implements Orders {
    @Sink(from = "orders") @KeyBy("customer") void watch(Order order, KeyContext key) {}
    @OnTimer("watch") void quiet(@Timestamp long time) {}
//! ^ [FuselineNeedsEventTime] An event timer (one without clock = true) needs event time, but the records of "orders" have none.
//!   Add @EventTime to orders(), or to the transform that parses its records.
}

@Pipeline class TimerTakesRecord implements TimedOrders {
    @Sink(from = "orders") @KeyBy("customer") void watch(Order order, KeyContext key) {}
    @OnTimer("watch") void quiet(Order order) {}
//!                                    ^ [FuselineSignature] Nothing can be passed for order, because quiet() is a timer method of a sink.
//!                                      It may take @Key, @Timestamp, @State, KeyContext, side tables, Subtask, Metrics and its operator's consumers.
}

@Pipeline class TimerFilters implements TimedOrders {
    @Transform(from = "orders") @KeyBy("customer") Order watch(Order order, KeyContext key) { return order; }
    @OnTimer("watch") boolean quiet() { return true; }
//!                           ^ [FuselineSignature] The timer method quiet() cannot return boolean.
//!                             Return void or, in a transform, a record to emit.
    @Sink void keep(Order order) {}
}

@Pipeline class MisspeltTimer implements TimedOrders {
    @Transform(from = "orders") @KeyBy("customer") void watch(Order order, KeyContext key) {}
    @OnTimer("wach") void quiet(Consumer<String> out) {}
//!          ^ [FuselineUnknownOperator] @OnTimer names "wach", but MisspeltTimer has no operator of that name.
//!            Did you mean "watch"? Operators: orders, watch, keep.
    @Sink void keep(String alert) {}
}

@Pipeline class TimerOnSource implements Whole {
    @OnTimer(value = "orders", clock = true) void tick() {}
//!                  ^ [FuselineMisplacedAnnotation] @OnTimer does not apply to orders(), which is a source that returns an Input.
//!                    It belongs on the timers of a keyed transform or sink method.
}

@Pipeline class SumOfText implements Orders {
    @Sink(from = "orders") void keep(@Sum("customer") long total) {}
//!                                       ^ [FuselineAggregate] @Sum needs a number, but "customer" is String.
//!                                         Name another field, or convert it in a transform before.
}

@Pipeline class SumWithoutField implements Orders {
    @Sink(from = "orders") void keep(@Sum long total) {}
//!                                  ^ [FuselineAggregate] @Sum needs a number, but the record is Order.
//!                                    Name another field, or convert it in a transform before.
}

@Pipeline class SumIntoWholeNumber implements Orders {
    @Sink(from = "orders") void keep(@Sum("tip") long total) {}
//!                                                   ^ [FuselineParameterType] total cannot be long, because it receives the @Sum of double values.
//!                                                     Declare it as double.
}

@Pipeline class MeanIntoWholeNumber implements Orders {
    @Sink(from = "orders") void keep(@Mean("cents") int mean) {}
//!                                                     ^ [FuselineParameterType] mean cannot be int, because it receives the @Mean of int values.
//!                                                       Declare it as double.
}

@Pipeline class MaxOfUnordered implements Orders {
    @Sink(from = "orders") void keep(@Max("address") Address last) {}
//!                                       ^ [FuselineAggregate] @Max needs a number or a Comparable, but "address" is Address.
//!                                         Name another field, or convert it in a transform before.
}

@Pipeline class MaxIntoRecord implements Orders {
    @Sink(from = "orders") void keep(@Max("cents") Order dearest) {}
//!                                                      ^ [FuselineParameterType] dearest cannot be Order, because it receives the @Max of int values.
//!                                                        Declare it as int.
}

@Pipeline class TopOfNone implements Orders {
    @Sink(from = "orders") void keep(@Top(by = "cents", n = 0) List<Order> dearest) {}
//!                                                         ^ [FuselineBadNumber] The n of @Top is 0.
//!                                                           It must be 1 or more.
}

@Pipeline class RecordsIntoSet implements Orders {
    @Sink(from = "orders") @Window(count = 5) void keep(@Records Set<Order> all) {}
//!                                                                         ^ [FuselineParameterType] all cannot be Set<Order>, because it receives the @Records of Order values.
//!                                                                           Declare it as List<Order>.
}

@Pipeline class AccumulatorOfOtherType implements Orders {
    static class Reasons implements Accumulator<Refund, Reasons> {
        public void add(Refund refund) {}
        public void merge(Reasons other) {}
    }
    @Sink(from = "orders") @Window(count = 5) void keep(Reasons reasons) {}
//!                                                             ^ [FuselineAggregate] Reasons is an Accumulator<Refund, Reasons>, but keep() reads Order.
//!                                                               Implement Accumulator<Order, Reasons>.
}

@Pipeline class AccumulatorWithoutConstructor implements Orders {
    static class Total implements Accumulator<Order, Total> {
        long cents;
        Total(int start) {}
        public void add(Order order) {}
        public void merge(Total other) {}
    }
    @Sink(from = "orders") @Window(count = 5) void keep(Total total) {}
//!                                                           ^ [FuselineBadState] Total cannot be an accumulator, because generated code cannot make one.
//!                                                             Make it a concrete class, top-level or static, with a visible constructor that takes and throws nothing.
}

@Pipeline class BareAccumulatorInterface implements Orders {
    @Sink(from = "orders") @Window(count = 5) void keep(Accumulator<Order, ?> total) {}
//!                                                                           ^ [FuselineBadState] Accumulator<Order, ?> cannot be an accumulator, because generated code cannot make one.
//!                                                                             Make it a concrete class, top-level or static, with a visible constructor that takes and throws nothing.
}
