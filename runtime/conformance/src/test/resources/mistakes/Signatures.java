package mistakes;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.net.Socket;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

@Pipeline class SourceOfOneValue {
    @Source String line() { return ""; }
//!                ^ [FuselineSignature] line() fits no shape of a source.
//!                  Write Input<T> line(), Iterable<T> line(), Stream<T> line() or boolean line(Consumer<T> out).
    @Sink void keep(String line) {}
}

@Pipeline class SourceOfPath {
    @Source Path input() { return null; }
//!              ^ [FuselineSignature] input() fits no shape of a source.
//!                Write Input<T> input(), Iterable<T> input(), Stream<T> input() or boolean input(Consumer<T> out).
    @Sink void keep(String line) {}
}

@Pipeline class SourceThatNeverEnds {
    @Source void lines(Consumer<String> out) {}
//!              ^ [FuselineSignature] lines() fits no shape of a source.
//!                Write Input<T> lines(), Iterable<T> lines(), Stream<T> lines() or boolean lines(Consumer<T> out).
    @Sink void keep(String line) {}
}

@Pipeline class SourceWithRecord {
    @Source Input<String> lines(String host) { return null; }
//!                                    ^ [FuselineSignature] Nothing can be passed for host, because lines() is a source that returns an Input.
//!                                      It may take Subtask and Metrics.
    @Sink void keep(String line) {}
}

@Pipeline class TransformThatIsASink implements Orders {
    @Transform(from = "orders") void keep(Order order) {}
//!                                  ^ [FuselineSignature] keep() emits nothing, so it is no transform.
//!                                    Return a value, take a Consumer<R> out, or make it a @Sink.
}

@Pipeline class FlinkCollector implements Orders {
    interface Collector<T> {}
    @Transform(from = "orders") void names(Order order, Collector<String> out) {}
//!                                  ^ [FuselineSignature] names() emits nothing, so it is no transform.
//!                                    Return a value, take a Consumer<R> out, or make it a @Sink.
    @Sink void keep(String name) {}
}

@Pipeline class SinkThatReturns implements Orders {
    @Sink(from = "orders") String keep(Order order) { return ""; }
//!                               ^ [FuselineSignature] keep() fits no shape of a sink.
//!                                 Write void keep(T record) or Output<T> keep(), or make it a @Transform.
}

@Pipeline class SinkThatEmits implements Orders {
    @Sink(from = "orders") void keep(Order order, Consumer<String> errors) {}
//!                                                                ^ [FuselineSignature] Nothing can be passed for errors, because keep() is a sink.
//!                                                                  It may take anything but a consumer, which makes a @Transform.
}

@Pipeline class OutputWithRecord implements Orders {
    @Sink(from = "orders") Output<Order> print(Order order) { return null; }
//!                                                  ^ [FuselineSignature] Nothing can be passed for order, because print() is a sink that returns an Output.
//!                                                    It may take Subtask and Metrics.
}

@Pipeline class TableOfMap implements Whole {
    @SideTable("city") Map<String, Address> cities() { return null; }
//!                                         ^ [FuselineSignature] cities() fits no shape of a side table.
//!                                           Write Input<T> cities().
}

@Pipeline class ConnectorAsTransform implements Orders {
    @Transform(from = "orders") Output<Order> print() { return null; }
//!                                           ^ [FuselineSignature] print() returns a connector, so it is no transform.
//!                                             Make it a @Sink.
}

@Pipeline class InputAsTransform {
    @Transform Input<String> lines() { return null; }
//!                          ^ [FuselineSignature] lines() returns a connector, so it is no transform.
//!                            Make it a @Source.
    @Sink void keep(String line) {}
}

@Pipeline class GenericOperator implements Orders {
    @Transform(from = "orders") <T> T same(T value) { return value; }
//!                                   ^ [FuselineSignature] same() has type parameters, so the type of its records is unknown.
//!                                     Use concrete types, or type parameters of a superclass or interface.
    @Sink void keep(Order order) {}
}

@Pipeline class RawInput {
    @Source @SuppressWarnings("rawtypes") Input lines() { return null; }
//!                                             ^ [FuselineSignature] Input does not say what the records are.
//!                                               Give it a type argument, as in Input<Order>.
    @Sink void keep(String line) {}
}

@Pipeline class WildcardConsumer implements Orders {
    @Transform(from = "orders") void names(Order order, Consumer<?> out) {}
//!                                                                 ^ [FuselineSignature] Consumer<?> does not say what the records are.
//!                                                                   Give it a type argument, as in Consumer<Order>.
    @Sink void keep(String name) {}
}

@Pipeline class ReturnsOptionalInt implements Orders {
    @Transform(from = "orders") OptionalInt cents(Order order) { return null; }
//!                                         ^ [FuselineSignature] cents() returns OptionalInt, which is no record.
//!                                           Return an Optional, or emit through a LongConsumer, IntConsumer or DoubleConsumer.
    @Sink void keep(int cents) {}
}

@Pipeline class ReturnsStream implements Orders {
    @Transform(from = "orders") Stream<String> names(Order order) { return null; }
//!                                            ^ [FuselineSignature] names() returns Stream<String>, which is no record.
//!                                              To emit several records, return void and hand each to a Consumer<R> out parameter.
    @Sink void keep(String name) {}
}

@Pipeline class ReturnsFuture implements Orders {
    @Transform(from = "orders") Future<String> lookUp(Order order) { return null; }
//!                                            ^ [FuselineSignature] lookUp() returns Future<String>, which cannot tell when it is done.
//!                                              Return a CompletionStage, such as a CompletableFuture.
    @Sink void keep(String name) {}
}

@Pipeline class NoRecord implements Orders {
    @Sink(from = "orders") void keep() {}
//!                             ^ [FuselineSignature] keep() has no parameter for its record.
//!                               Add one, as in keep(Order record).
}

@Pipeline class FilterOnWindow implements TimedOrders {
    @Transform(from = "orders") @Window(size = "1m") boolean busy(@Count long n) { return n > 9; }
//!                                                          ^ [FuselineSignature] busy() returns boolean, which filters, but it is given no one record to keep.
//!                                                            Return Boolean to emit the truth value itself.
    @Sink void keep(boolean busy) {}
}

@Pipeline class StateWithoutAnnotation implements Orders {
    @Sink(from = "orders") @KeyBy("customer") void keep(Order order, Memory memory) {}
//!                                                                         ^ [FuselineSignature] Nothing can be passed for memory: keep() already takes its record as order.
//!                                                                           Mark it @Key, @State, @Timestamp or as an aggregate. To emit, take a Consumer; to combine inputs, @Join them.
}

@Pipeline class KeyWithoutAnnotation implements Orders {
    @Sink(from = "orders") @KeyBy("customer") void keep(String customer, Order order) {}
//!                                                            ^ [FuselineSignature] Nothing can be passed for customer: keep() already takes its record as order.
//!                                                              Mark it @Key, @State, @Timestamp or as an aggregate. To emit, take a Consumer; to combine inputs, @Join them.
}

@Pipeline class CountWithoutAnnotation {
    @Source Input<String> words() { return null; }
    @Sink @KeyBy void keep(@Key String word, long count) {}
//!                                               ^ [FuselineTypeMismatch] keep() takes long, but "words" emits String.
//!                                                 Take String, or read another output. A parameter that is not the record needs an annotation, such as @Count or @State.
}

@Pipeline class TwoRolesOnParameter implements Orders {
    @Sink(from = "orders") void keep(@Count @Sum("cents") long n) {}
//!                                         ^ [FuselineMisplacedAnnotation] n cannot be both @Count and @Sum.
//!                                           Remove one of them.
}

@Pipeline class LifecycleWithState implements Whole {
    @OnFlush("keep") void flush(@State Memory memory) {}
//!                                           ^ [FuselineSignature] Nothing can be passed for memory, because flush() is a lifecycle method.
//!                                             It may take Subtask and Metrics.
}

@Pipeline class AsyncWithState implements Orders {
    @Transform(from = "orders") CompletionStage<String> lookUp(Order order, @State Memory memory) { return null; }
//!                                                                                       ^ [FuselineSignature] Nothing can be passed for memory, because lookUp() is an asynchronous map.
//!                                                                                         It may take its record, @Key, @Timestamp, side tables, Subtask and Metrics.
    @Sink void keep(String name) {}
}

@Pipeline class AsyncWithTwoInputs implements TimedPair {
    @Transform(from = "orders") CompletionStage<String> both(Order order) { return null; }
//!                                                     ^ [FuselineSignature] both() is asynchronous, so it cannot be one of two methods of an operator.
//!                                                       Give it a name of its own.
    @Transform(from = "refunds") String both(Refund refund) { return ""; }
    @Sink void keep(String text) {}
}

@Pipeline class InFlightOnPlainMap implements Orders {
    @Transform(from = "orders") @InFlight(max = 5) String name(Order order) { return ""; }
//!                             ^ [FuselineMisplacedAnnotation] @InFlight does not apply to name(), which is a plain transform.
//!                               It belongs on a transform that returns a CompletionStage.
    @Sink void keep(String name) {}
}

@Pipeline class NothingInFlight implements Orders {
    @Transform(from = "orders") @InFlight(max = 0) CompletionStage<String> lookUp(Order order) { return null; }
//!                                             ^ [FuselineBadNumber] The max of @InFlight is 0.
//!                                               It must be 1 or more.
    @Sink void keep(String name) {}
}

@Pipeline class MisspeltTable implements Orders {
    @SideTable("city") Input<Address> cities() { return null; }
    @Sink(from = "orders") void keep(Map<String, Address> citties, Order order) {}
//!                                                       ^ [FuselineUnknownTable] MisspeltTable has no side table named "citties".
//!                                                         Did you mean "cities"? A Map parameter takes the name of a @SideTable method.
}

@Pipeline class TableOfOtherTypes implements Orders {
    @SideTable("city") Input<Address> cities() { return null; }
    @Sink(from = "orders") void keep(Order order, Map<String, String> cities) {}
//!                                                                   ^ [FuselineParameterType] cities cannot be Map<String, String>, because it receives a side table.
//!                                                                     Declare it as Map<String, Address>.
}

@Pipeline class MisspeltTableKey implements Orders {
    @SideTable("town") Input<Address> cities() { return null; }
//!            ^ [FuselineUnknownField] Address has no field "town".
//!              Fields: city, country.
    @Sink(from = "orders") void keep(Order order, Map<String, Address> cities) {}
}

@Pipeline class FieldWithoutCodec {
    record Session(String user, List<Peer> peers) {}
    record Peer(Socket socket) {}
    @Source Input<Session> sessions() { return null; }
//!                        ^ [FuselineMissingCodec] Session needs a codec, because a value that can change is copied when it is emitted.
//!                          At Session.peers[].socket, Socket has no built-in codec. Use another type, or add a @CodecFor method that returns its Codec.
    @Transform Session same(Session session) { return session; }
    @Sink @KeyBy("user") void keep(Session session) {}
}

@Pipeline(immutable = Socket.class) class UnfusedEdgeWithoutCodec {
    @Source Input<Socket> sockets() { return null; }
    @Transform Socket fused(Socket socket) { return socket; }
    @Sink @Chain(Chain.Mode.START_NEW) void keep(Socket socket) {}
//!                                         ^ [FuselineMissingCodec] Socket needs a codec, because it leaves its chain on the way from fused to keep (keep has @Chain(START_NEW)).
//!                                           Socket has no built-in codec. Use another type, or add a @CodecFor method that returns its Codec.
}

@Pipeline class EmitsObject implements Orders {
    @Transform(from = "orders") Object any(Order order) { return order; }
//!                                    ^ [FuselineMissingCodec] Object needs a codec, because a value that can change is copied when it is emitted.
//!                                      Object has no built-in codec. Use another type, or add a @CodecFor method that returns its Codec.
    @Sink void keep(Object any) {}
}
