package mistakes;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.util.*;
import java.util.function.*;

@Pipeline class EmptyPipeline {}
//!       ^ [FuselineNoSource] EmptyPipeline has no source, so no record would ever flow.
//!         Add one, such as: @Source Input<String> lines() { return Inputs.stdin(); }

@Pipeline class NoSource {
//!       ^ [FuselineNoSource] NoSource has no source, so no record would ever flow.
//!         Add one, such as: @Source Input<String> lines() { return Inputs.stdin(); }
    @Transform String trim(String line) { return line; }
    @Sink void keep(String line) {}
}

@Pipeline class NoSink {
//!       ^ [FuselineNoSink] NoSink has no sink, so its results would go nowhere.
//!         Add one, such as: @Sink Output<String> print() { return Outputs.print(); }
    @Source Input<String> lines() { return null; }
    @Transform String trim(String line) { return line; }
}

@Pipeline class MisspeltInput implements Orders {
    @Transform(from = "orders") String parse(Order order) { return ""; }
    @Sink(from = "prase") void keep(String text) {}
//!              ^ [FuselineUnknownInput] keep() reads from "prase", but MisspeltInput has no operator of that name.
//!                Did you mean "parse"? Operators: orders, parse.
}

@Pipeline class MisspeltInUnion implements TimedPair {
    @Sink(from = {"orders", "refund"}) void keep(Object any) {}
//!                         ^ [FuselineUnknownInput] keep() reads from "refund", but MisspeltInUnion has no operator of that name.
//!                           Did you mean "refunds"? Operators: orders, refunds.
}

@Pipeline class UnknownInput implements Orders {
    @Sink(from = "payments") void keep(Order order) {}
//!              ^ [FuselineUnknownInput] keep() reads from "payments", but UnknownInput has no operator of that name.
//!                Operators: orders.
}

@Pipeline class MisspeltSideOutput implements Orders {
    @Transform(from = "orders") void parse(Order order, Consumer<String> out, Consumer<Order> errors) {}
    @Sink void keep(String text) {}
    @Sink(from = "parse.error") void log(Order order) {}
//!              ^ [FuselineUnknownInput] log() reads from "parse.error", but parse has no such output.
//!                Did you mean "parse.errors"? Its outputs: parse, parse.errors.
}

@Pipeline class TwoSinksInARow implements Orders {
    @Sink(from = "orders") void keep(Order order) {}
    @Sink void log(Order order) {}
//! ^ [FuselineUnknownInput] log() reads from keep, which is a sink and emits nothing.
//!   Name an operator that does, with from = "...".
}

@Pipeline class ReadsSideTable implements Whole {
    @SideTable("city") Input<Address> cities() { return null; }
    @Sink(from = "cities") void log(Address address) {}
//!              ^ [FuselineUnknownInput] log() reads from cities, which is a side table and no part of the graph.
//!                Take it as a parameter, Map<K, T> cities, or make it a @Source.
}

@Pipeline class SourceBelow {
    @Sink void keep(String line) {}
//! ^ [FuselineMissingFrom] keep() has no from, and no operator is declared above it in SourceBelow.
//!   Name its input with from = "...", or move it below its input.
    @Source Input<String> lines() { return null; }
}

@Pipeline class InheritsWithoutFrom extends InheritsWithoutFrom_Base implements Orders {}
abstract class InheritsWithoutFrom_Base {
    @Sink void keep(Order order) {}
//! ^ [FuselineMissingFrom] keep() is inherited, so it must name its input.
//!   Add from = "...".
//!   This is used by the pipeline InheritsWithoutFrom.
}

@Pipeline class MisspeltLifecycle implements Whole {
    @OnOpen("kep") void connect() {}
//!         ^ [FuselineUnknownOperator] @OnOpen names "kep", but MisspeltLifecycle has no operator of that name.
//!           Did you mean "keep"? Operators: orders, keep.
}

@Pipeline class Circle implements Orders {
    @Transform(from = {"orders", "retry"}) Order send(Order order) { return order; }
//!                              ^ [FuselineCycle] Records would flow in a circle: send -> check -> retry -> send.
//!                                A pipeline has no loops: change one from.
    @Transform Order check(Order order) { return order; }
    @Transform Order retry(Order order) { return order; }
    @Sink(from = "check") void keep(Order order) {}
}

@Pipeline class ReadsItself implements Orders {
    @Transform(from = "again") Order again(Order order) { return order; }
//!                   ^ [FuselineCycle] Records would flow in a circle: again -> again.
//!                     A pipeline has no loops: change one from.
    @Sink void keep(Order order) {}
}

@Pipeline class UnreadTransform implements Whole {
    @Transform(from = "orders") String name(Order order) { return ""; }
//!                                    ^ [FuselineUnreadOutput] Nothing reads "name", so its records would be lost.
//!                                      Read it with from = "name", or remove it.
}

@Pipeline class UnreadInheritedSource implements TimedPair {
//!       ^ [FuselineUnreadOutput] Nothing reads "refunds", so its records would be lost.
//!         Read it with from = "refunds", or remove it.
    @Sink(from = "orders") void keep(Order order) {}
}

@Pipeline class UnreadSideOutput implements Orders {
    @Transform(from = "orders") void parse(Order order, Consumer<String> out, Consumer<Order> errors) {}
//!                                                                                           ^ [FuselineUnreadOutput] Nothing reads "parse.errors", so its records would be lost.
//!                                                                                             Read it with from = "parse.errors", or remove it.
    @Sink void keep(String text) {}
}

@Pipeline class NameTwice implements Orders {
    @Transform(from = "orders") String clean(Order order) { return ""; }
    @Transform String clean(String text) { return text; }
//!                   ^ [FuselineDuplicateName] NameTwice has another operator or table named "clean".
//!                     Rename one, or set its name = "...". One operator with two inputs is two methods, each with a from.
    @Sink void keep(String text) {}
}

@Pipeline class TableNamedLikeOperator implements Whole {
    @SideTable(value = "city", name = "keep") Input<Address> cities() { return null; }
//!                                   ^ [FuselineDuplicateName] TableNamedLikeOperator has another operator or table named "keep".
//!                                     Rename one, or set its name = "...". One operator with two inputs is two methods, each with a from.
}

@Pipeline class OutputNamedLate {
    @Source @EventTime(maxDelay = "1s") boolean ticks(LongConsumer out, LongConsumer late) { return false; }
//!                                                                                  ^ [FuselineDuplicateName] ticks() already has an output named "late".
//!                                                                                    Rename the parameter.
    @Sink(from = {"ticks", "ticks.late"}) void keep(long tick) {}
}

@Pipeline class DotInName implements Orders {
    @Sink(name = "orders.out", from = "orders") void keep(Order order) {}
//!              ^ [FuselineBadName] "orders.out" cannot be the name of an operator or table.
//!                Use words of letters, digits and underscores, parted by a space or a hyphen.
}

@Pipeline class WrongType implements Orders {
    @Transform(from = "orders") String name(Order order) { return ""; }
    @Transform Order stamp(Order order) { return order; }
//!                              ^ [FuselineTypeMismatch] stamp() takes Order, but "name" emits String.
//!                                Take String, or read another output. These would fit: orders.
    @Sink void keep(Order order) {}
}

@Pipeline class WrongTypeForOutput implements Orders {
    @Sink(from = "orders") Output<String> print() { return null; }
//!                                       ^ [FuselineTypeMismatch] print() takes String, but "orders" emits Order.
//!                                         Take Order, or read another output.
}

@Pipeline class NumberIsNotWidened {
    @Source List<Integer> numbers() { return null; }
    @Sink void keep(long number) {}
//!                      ^ [FuselineTypeMismatch] keep() takes long, but "numbers" emits Integer.
//!                        Take Integer, or read another output.
}

@Pipeline class TypesOfOneSimpleName {
    @Source List<java.util.UUID> ids() { return null; }
    @Sink void keep(UUID id) {}
//!                      ^ [FuselineTypeMismatch] keep() takes mistakes.TypesOfOneSimpleName.UUID, but "ids" emits java.util.UUID.
//!                        Take java.util.UUID, or read another output.
    record UUID(String text) {}
}

@Pipeline class UnionOfUnrelatedTypes implements TimedPair {
    @Sink(from = {"orders", "refunds"}) @Window(size = "1m") void keep(@Count long n) {}
//!                         ^ [FuselineTypeMismatch] keep() reads a union of Order and Refund.
//!                           Map them to one type first, such as a sealed interface that both implement.
}

@Pipeline class TwoMethodsEmitDifferentTypes implements TimedPair {
    @Transform(from = "orders") String both(Order order) { return ""; }
    @Transform(from = "refunds") long both(Refund refund) { return 0; }
//!                                   ^ [FuselineTypeMismatch] "both" is given both String and long.
//!                                     All the methods of an operator emit one type on one output: change one, or name the outputs apart.
    @Sink void keep(String text) {}
}

@Pipeline @Parallelism(2) class ForwardToMore implements Orders {
    @Sink(from = "orders") @Parallelism(3) @Partition(Partition.Mode.FORWARD) void keep(Order order) {}
//!                                                                 ^ [FuselineForwardMismatch] keep() is fed forward, but has parallelism 3 where orders has 2.
//!                                                                   Make them equal, or use RESCALE or REBALANCE.
}

@Pipeline class TooMuchParallelism implements Orders {
    @Sink(from = "orders") @Parallelism(5000) void keep(Order order) {}
//!                                     ^ [FuselineBadNumber] The parallelism is 5000.
//!                                       It must be from 1 to 1024.
}

@Pipeline class MethodsDisagree implements TimedPair {
    @Sink(from = "orders") @Parallelism(2) void both(Order order) {}
    @Sink(from = "refunds") @Parallelism(3) void both(Refund refund) {}
//!                         ^ [FuselineHint] The two methods of both disagree about @Parallelism.
//!                           They are one operator: keep it on one of them.
}

@Pipeline class KeyAndPartition implements Orders {
    @Sink(from = "orders") @KeyBy("customer") @Partition(Partition.Mode.REBALANCE) void keep(Order order) {}
//!                                           ^ [FuselineHint] keep() has both a key and @Partition, but the key decides where a record goes.
//!                                             Remove one of them.
}

@Pipeline class ParallelIterable {
    @Source @Parallelism(4) List<String> lines() { return null; }
//!                      ^ [FuselineHint] lines() runs at parallelism 1, because an Iterable or Stream has one reader.
//!                        Remove @Parallelism, or return an Input.
    @Sink void keep(String line) {}
}

@Pipeline class ParallelWithoutKey implements Orders {
    @Sink(from = "orders") @Parallelism(4) void keep(@Count long n) {}
//!                                     ^ [FuselineHint] keep() runs at parallelism 1, because without a key all its records meet in one subtask.
//!                                       Remove @Parallelism, or add @KeyBy.
}

@Pipeline class KeyOnSource {
    @Source @KeyBy("customer") Input<Order> orders() { return null; }
//!         ^ [FuselineMisplacedAnnotation] @KeyBy does not apply to orders(), which is a source that returns an Input.
//!           It belongs on the operator that reads the records.
    @Sink void keep(Order order) {}
}

@Pipeline class HintOnLifecycle implements Whole {
    @OnClose("keep") @Parallelism(1) void close() {}
//!                  ^ [FuselineMisplacedAnnotation] @Parallelism does not apply to close(), which is a lifecycle method.
//!                    It belongs on an operator.
}

@Pipeline class ForgottenTransform {
    @Source Input<String> words() { return null; }
    @KeyBy long count(@Count long n) { return n; }
//! ^ [FuselineMisplacedAnnotation] count() has @KeyBy, but it is no operator.
//!   Add @Source, @Transform or @Sink.
    @Sink void keep(long n) {}
}

@Pipeline class TransformAndSink implements Orders {
    @Sink(from = "orders") @Transform void keep(Order order) {}
//!                        ^ [FuselineMisplacedAnnotation] keep() cannot be both @Sink and @Transform.
//!                          Remove one of them.
}

@Pipeline class SeveralIndependentMistakes {
    int seen;
//!     ^ [FuselineStateInField] The field seen is not final, but fields are not checkpointed.
//!       Keep state in a @State parameter. Make the field final, or transient if a restart may lose it.
    @Source @Parallelism(-1) Input<Order> orders() { return null; }
//!                      ^ [FuselineBadNumber] The parallelism is -1.
//!                        It must be from 1 to 1024.
    @Transform @KeyBy("custmer") long total(@Sum("cents") long cents) { return cents; }
//!                   ^ [FuselineUnknownField] Order has no field "custmer".
//!                     Did you mean "customer"? Fields: customer, time, cents, tip, placed, address.
    @Transform String show(int total) { return ""; }
//!                            ^ [FuselineTypeMismatch] show() takes int, but "total" emits long.
//!                              Take long, or read another output.
    @Sink(from = "shw") void keep(String text) {}
//!              ^ [FuselineUnknownInput] keep() reads from "shw", but SeveralIndependentMistakes has no operator of that name.
//!                Did you mean "show"? Operators: orders, total, show.
    @Sink(from = "orders") @Window(size = "1 fortnight", clock = true) void count(@Count long n) {}
//!                                       ^ [FuselineBadDuration] "1 fortnight" is no duration.
//!                                         Write a number and a unit, as in "250ms", "10s", "5m", "1h" or "7d", or "${name}".
}
