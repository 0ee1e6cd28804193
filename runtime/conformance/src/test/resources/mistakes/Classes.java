package mistakes;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.*;

@Pipeline abstract class AbstractPipeline implements Whole {}
//!                ^ [FuselinePipelineClass] AbstractPipeline cannot be a pipeline, because it is abstract.
//!                  Put @Pipeline on a concrete class or record that is top-level or static, and has no type parameters.

@Pipeline interface InterfacePipeline extends Whole {}
//!       ^ [FuselinePipelineClass] InterfacePipeline cannot be a pipeline, because it is an interface.
//!         Put @Pipeline on a concrete class or record that is top-level or static, and has no type parameters.

@Pipeline enum EnumPipeline implements Whole {}
//!       ^ [FuselinePipelineClass] EnumPipeline cannot be a pipeline, because it is an enum.
//!         Put @Pipeline on a concrete class or record that is top-level or static, and has no type parameters.

@Pipeline class GenericPipeline<T> implements Whole {}
//!       ^ [FuselinePipelineClass] GenericPipeline cannot be a pipeline, because it is generic.
//!         Put @Pipeline on a concrete class or record that is top-level or static, and has no type parameters.

class HoldsInnerPipeline {
    @Pipeline class Inner implements Whole {}
//!           ^ [FuselinePipelineClass] Inner cannot be a pipeline, because it is an inner class.
//!             Put @Pipeline on a concrete class or record that is top-level or static, and has no type parameters.
}

class HoldsPrivatePipeline {
    @Pipeline private static class Hidden implements Whole {}
//!                          ^ [FuselineUnreachable] Generated code cannot name the type Hidden, because it is private.
//!                            Make it public, or package-private in the pipeline's package.
}

class ForgottenPipeline {
//!^ [FuselinePipelineClass] ForgottenPipeline has operators, but it is no pipeline.
//!  Add @Pipeline to it. If it is a fragment for pipelines to inherit, make it abstract.
    @Source Input<Order> orders() { return null; }
    @Sink void keep(Order order) {}
}

record ForgottenOnRecord() {
//!^ [FuselinePipelineClass] ForgottenOnRecord has operators, but it is no pipeline.
//!  Add @Pipeline to it. If it is a fragment for pipelines to inherit, make it abstract.
    @Source Input<Order> orders() { return null; }
}

@Pipeline class NameInUse implements Whole {}
//!       ^ [FuselineNameTaken] NameInUse needs the name NameInUseJob for generated code, but that is taken.
//!         Rename the pipeline or the other class.
class NameInUseJob {}

@Pipeline class CounterInField implements Whole {
    private long count;
//!              ^ [FuselineStateInField] The field count is not final, but fields are not checkpointed.
//!                Keep state in a @State parameter. Make the field final, or transient if a restart may lose it.
    private transient long lossy;
    private static long shared;
}

@Pipeline class MapInField implements Whole {
    private final Map<String, Long> counts = new HashMap<>();
//!                                 ^ [FuselineStateInField] The field counts is a collection that can change, but fields are not checkpointed.
//!                                   Keep state in a @State parameter. Make the field static if it is constant, or transient if a restart may lose it.
    private final List<String> handedIn;
    MapInField(List<String> handedIn) { this.handedIn = handedIn; }
}

@Pipeline class PrivateOperator implements Orders {
    @Sink(from = "orders") private void keep(Order order) {}
//!                                     ^ [FuselineUnreachable] Generated code cannot call keep(), because it is private.
//!                                       Make it public, or package-private in the pipeline's package.
}

@Pipeline class PrivateConstructor implements Whole {
    private PrivateConstructor() {}
//!         ^ [FuselineUnreachable] The generated main cannot call this constructor of PrivateConstructor: it is private.
//!           Remove private.
}

@Pipeline class PrivateRecordType {
    private record Secret(String text) {}
//!         ^ [FuselineUnreachable] Generated code cannot name the type Secret, because it is private.
//!           Make it public, or package-private in the pipeline's package.
    @Source Input<Secret> secrets() { return null; }
    @Transform Secret same(Secret secret) { return secret; }
    @Sink void keep(Secret secret) {}
}

@Pipeline class TwoMainConstructors implements Whole {
    TwoMainConstructors(@Param int port) {}
    TwoMainConstructors(@Param Path file) {}
//! ^ [FuselineParam] TwoMainConstructors has two constructors of @Param parameters, so main cannot choose.
//!   Keep @Param on one of them.
}

@Pipeline class FileOption implements Whole {
    FileOption(@Param File input) {}
//!                        ^ [FuselineParam] The option input cannot be read from a command line, because it is File.
//!                          Use a primitive, String, Path, URI, Duration, an enum, or a List of those.
}

@Pipeline class NumberDefault implements Whole {
    NumberDefault(@Param(defaultValue = "eighty") int port) {}
//!                                     ^ [FuselineParam] "eighty" is no value for the option port.
//!                                       Write a whole number from -2147483648 to 2147483647.
}

@Pipeline class EnumDefault implements Whole {
    enum Speed { SLOW, VERY_FAST }
    EnumDefault(@Param(defaultValue = "slow,fast") List<Speed> speeds) {}
//!                                   ^ [FuselineParam] "fast" is no value for the option speeds.
//!                                     Write one of slow, very-fast.
}

@Pipeline record RecordDefault(
        @Param(defaultValue = "5") Duration pause) implements Whole {}
//!                                         ^ [FuselineParam] "5" is no value for the option pause.
//!                                           Write a duration such as 250ms, 10s, 5m, 1h or 7d.

@Pipeline class ReservedOption implements Whole {
    ReservedOption(@Param Path checkpointDir) {}
//!                            ^ [FuselineParam] The parameter checkpointDir would be the option --checkpoint-dir, which is taken.
//!                              Rename the parameter.
}

@Pipeline class OptionOnOperator {
    @Source Input<String> lines(@Param Path input) { return null; }
//!                             ^ [FuselineParam] @Param does not apply to input, which is a parameter of a method.
//!                               Move it to the constructor, and keep its value in a final field.
    @Sink void keep(String line) {}
}

@Pipeline class MisspeltDurationOption implements TimedOrders {
    MisspeltDurationOption(@Param Duration length) {}
    @Sink(from = "orders") @Window(size = "${lenght}") void keep(@Count long n) {}
//!                                       ^ [FuselineUnknownParam] "${lenght}" names no Duration parameter of the constructor of MisspeltDurationOption.
//!                                         Did you mean "length"? Declare one, as in @Param Duration lenght.
}

@Pipeline @Parallelism(0) class ZeroParallelism implements Whole {}
//!                    ^ [FuselineBadNumber] The parallelism is 0.
//!                      It must be from 1 to 1024.

@Pipeline @Chain(Chain.Mode.START_NEW) class ChainOnClass implements Whole {}
//!                        ^ [FuselineHint] @Chain(START_NEW) means nothing on a class.
//!                          Put it on the operator that starts the chain, or use DISABLE to turn chaining off.

@Pipeline @SlotGroup(" ") class BlankGroup implements Whole {}
//!                  ^ [FuselineBadName] A slot sharing group needs a name.
//!                    Give it one, or remove @SlotGroup.

@Pipeline class CodecWithParameter implements Whole {
    @CodecFor static Codec<File> files(int version) { return null; }
//!                              ^ [FuselineBadCodec] The @CodecFor method files() must take no parameters.
}

@Pipeline @Parallelism(1) class PathThroughPrivateType {
    private record Inner(int n) {}
//!         ^ [FuselineUnreachable] Generated code cannot name the type Inner, because it is private.
//!           Make it public, or package-private in the pipeline's package.
    record Outer(Inner inner) {}
    @Source Input<Outer> rows() { return null; }
    @Sink void keep(@Max("inner.n") int n) {}
}

@Pipeline class StaticOperatorOfPrivateInterface implements StaticOperatorOfPrivateInterface_Parts.Visible {
    @Sink(from = "lines") void keep(String line) {}
}
class StaticOperatorOfPrivateInterface_Parts {
    private interface Hidden { @Source static Input<String> lines() { return null; } }
//!         ^ [FuselineUnreachable] Generated code cannot name the type Hidden, because it is private.
//!           Make it public, or package-private in the pipeline's package.
//!           This is used by the pipeline StaticOperatorOfPrivateInterface.
    interface Visible extends Hidden {}
}
