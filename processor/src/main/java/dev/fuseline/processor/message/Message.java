package dev.fuseline.processor.message;

import java.util.Locale;
import javax.tools.Diagnostic;

/**
 * Every message of the processor. The first line says what is wrong and the rest how to fix it. A tag is stable, may
 * serve several wordings of one mistake, and has a section in {@code docs/errors.md}.
 */
public enum Message {
    // The class
    NOT_A_PIPELINE_CLASS(
            "PipelineClass",
            "%s cannot be a pipeline, because it is %s.",
            "Put @Pipeline on a concrete class or record that is top-level or static, and has no type parameters."),
    MISSING_PIPELINE(
            "PipelineClass",
            "%s has operators, but it is no pipeline.",
            "Add @Pipeline to it. If it is a fragment for pipelines to inherit, make it abstract."),
    MISSING_RUNTIME(
            "MissingRuntime",
            "The code generated for %s needs the Fuseline runtime, which is not on the path.",
            "Add the dependency dev.fuseline:fuseline-runtime (in a module: requires dev.fuseline.runtime)."),
    OTHER_RUNTIME(
            "OtherRuntime",
            "This is fuseline-processor %s, but the runtime on the path is %s.",
            "Give all Fuseline artifacts the same version."),
    UNRESOLVED_TYPE(
            Diagnostic.Kind.WARNING,
            "UnresolvedType",
            "No job was written for %s, because %s was never found.",
            "Import or declare it, or add the processor that generates it."),
    NAME_TAKEN(
            "NameTaken",
            "%s needs the name %s for generated code, but that is taken.",
            "Rename the pipeline or the other class."),
    CANNOT_WRITE("CannotWrite", "A file for %s could not be written: %s", "Check the compiler's output folders."),
    INTERNAL_ERROR(
            "InternalError",
            "The processor failed on %s. This is a fault in Fuseline.",
            "Please report it, with the pipeline and this trace:\n%s"),
    FIELD_NOT_FINAL(
            "StateInField",
            "The field %s is not final, but fields are not checkpointed.",
            "Keep state in a @State parameter. Make the field final, or transient if a restart may lose it."),
    FIELD_IS_COLLECTION(
            "StateInField",
            "The field %s is a collection that can change, but fields are not checkpointed.",
            "Keep state in a @State parameter. Make the field static if it is constant, or transient if a restart may lose it."),
    UNREACHABLE_METHOD(
            "Unreachable",
            "Generated code cannot call %s(), because it is %s.",
            "Make it public, or package-private in the pipeline's package."),
    UNREACHABLE_CONSTRUCTOR(
            "Unreachable", "The generated main cannot call this constructor of %s: it is private.", "Remove private."),
    UNREACHABLE_TYPE(
            "Unreachable",
            "Generated code cannot name the type %s, because it is %s.",
            "Make it public, or package-private in the pipeline's package."),
    LOST_PARAMETER_NAME(
            "LostParameterName",
            "The class file of %s() does not hold the names of its parameters.",
            "States, side outputs and side tables go by those names: compile that class with -parameters."),

    // Options
    TWO_CONSTRUCTORS(
            "Param",
            "%s has two constructors of @Param parameters, so main cannot choose.",
            "Keep @Param on one of them."),
    PARAM_TYPE(
            "Param",
            "The option %s cannot be read from a command line, because it is %s.",
            "Use a primitive, String, Path, URI, Duration, an enum, or a List of those."),
    PARAM_DEFAULT("Param", "\"%s\" is no value for the option %s.", "Write %s."),
    PARAM_NAME("Param", "The parameter %s would be the option --%s, which is taken.", "Rename the parameter."),
    PARAM_ON_METHOD(
            "Param",
            "@Param does not apply to %s, which is a parameter of a method.",
            "Move it to the constructor, and keep its value in a final field."),
    UNKNOWN_PARAM(
            "UnknownParam",
            "\"%s\" names no Duration parameter of the constructor of %s.",
            "%sDeclare one, as in @Param Duration %s."),

    // Values in annotations
    BAD_NUMBER("BadNumber", "%s is %s.", "It must be %s."),
    BAD_DURATION(
            "BadDuration",
            "\"%s\" is no duration.",
            "Write a number and a unit, as in \"250ms\", \"10s\", \"5m\", \"1h\" or \"7d\", or \"${name}\"."),
    DURATION_RANGE("BadDuration", "\"%s\" cannot be %s.", "It must be %s."),
    BAD_ZONE("BadZone", "\"%s\" is no time zone.", "%sWrite a region, as in \"Europe/Paris\", or an offset."),
    BAD_NAME(
            "BadName",
            "\"%s\" cannot be the name of an operator or table.",
            "Use words of letters, digits and underscores, parted by a space or a hyphen."),
    BLANK_GROUP("BadName", "A slot sharing group needs a name.", "Give it one, or remove @SlotGroup."),
    CHAIN_ON_CLASS(
            "Hint",
            "@Chain(START_NEW) means nothing on a class.",
            "Put it on the operator that starts the chain, or use DISABLE to turn chaining off."),
    HINTS_DISAGREE(
            "Hint", "The two methods of %s disagree about @%s.", "They are one operator: keep it on one of them."),
    KEY_AND_PARTITION(
            "Hint",
            "%s() has both a key and @Partition, but the key decides where a record goes.",
            "Remove one of them."),
    MUST_BE_SINGLE("Hint", "%s() runs at parallelism 1, because %s.", "Remove @Parallelism, or %s."),
    MISPLACED_ANNOTATION("MisplacedAnnotation", "@%s does not apply to %s(), which is %s.", "It belongs on %s."),
    NO_ROLE("MisplacedAnnotation", "%s() has @%s, but it is no operator.", "Add @Source, @Transform or @Sink."),
    TWO_ROLES("MisplacedAnnotation", "%s cannot be both @%s and @%s.", "Remove one of them."),

    // The graph
    NO_SOURCE(
            "NoSource",
            "%s has no source, so no record would ever flow.",
            "Add one, such as: @Source Input<String> lines() { return Inputs.stdin(); }"),
    NO_SINK(
            "NoSink",
            "%s has no sink, so its results would go nowhere.",
            "Add one, such as: @Sink Output<String> print() { return Outputs.print(); }"),
    DUPLICATE_NAME(
            "DuplicateName",
            "%s has another operator or table named \"%s\".",
            "Rename one, or set its name = \"...\". One operator with two inputs is two methods, each with a from."),
    DUPLICATE_OUTPUT("DuplicateName", "%s() already has an output named \"%s\".", "Rename the parameter."),
    UNKNOWN_INPUT("UnknownInput", "%s() reads from \"%s\", but %s has no operator of that name.", "%sOperators: %s."),
    UNKNOWN_OUTPUT("UnknownInput", "%s() reads from \"%s\", but %s has no such output.", "%sIts outputs: %s."),
    NO_LATE_OUTPUT(
            "UnknownInput",
            "%s() reads from \"%s\", but %s diverts no late records.",
            "They leave the operator whose @EventTime has a maxDelay, and no late = DROP or FAIL.%s"),
    READS_SINK(
            "UnknownInput",
            "%s() reads from %s, which is a sink and emits nothing.",
            "Name an operator that does, with from = \"...\"."),
    READS_TABLE(
            "UnknownInput",
            "%s() reads from %s, which is a side table and no part of the graph.",
            "Take it as a parameter, Map<K, T> %2$s, or make it a @Source."),
    NOTHING_ABOVE(
            "MissingFrom",
            "%s() has no from, and no operator is declared above it in %s.",
            "Name its input with from = \"...\", or move it below its input."),
    INHERITED_WITHOUT_FROM("MissingFrom", "%s() is inherited, so it must name its input.", "Add from = \"...\"."),
    UNKNOWN_OPERATOR("UnknownOperator", "@%s names \"%s\", but %s has no operator of that name.", "%sOperators: %s."),
    CYCLE("Cycle", "Records would flow in a circle: %s.", "A pipeline has no loops: change one from."),
    UNREAD_OUTPUT(
            "UnreadOutput",
            "Nothing reads \"%s\", so its records would be lost.",
            "Read it with from = \"%1$s\", or remove it."),
    TYPE_MISMATCH("TypeMismatch", "%s() takes %s, but \"%s\" emits %s.", "Take %4$s, or read another output.%5$s"),
    UNION_MISMATCH(
            "TypeMismatch",
            "%s() reads a union of %s and %s.",
            "Map them to one type first, such as a sealed interface that both implement."),
    OUTPUT_MISMATCH(
            "TypeMismatch",
            "\"%s\" is given both %s and %s.",
            "All the methods of an operator emit one type on one output: change one, or name the outputs apart."),
    FORWARD_MISMATCH(
            "ForwardMismatch",
            "%s() is fed forward, but has parallelism %s where %s has %s.",
            "Make them equal, or use RESCALE or REBALANCE."),

    // Signatures
    SOURCE_SIGNATURE(
            "Signature",
            "%s() fits no shape of a source.",
            "Write Input<T> %1$s(), Iterable<T> %1$s(), Stream<T> %1$s() or boolean %1$s(Consumer<T> out)."),
    TRANSFORM_SIGNATURE(
            "Signature",
            "%s() emits nothing, so it is no transform.",
            "Return a value, take a Consumer<R> out, or make it a @Sink."),
    SINK_SIGNATURE(
            "Signature",
            "%s() fits no shape of a sink.",
            "Write void %1$s(T record) or Output<T> %1$s(), or make it a @Transform."),
    TABLE_SIGNATURE("Signature", "%s() fits no shape of a side table.", "Write Input<T> %1$s()."),
    TIMER_SIGNATURE(
            "Signature",
            "The timer method %s() cannot return %s.",
            "Return void or, in a transform, a record to emit."),
    CONNECTOR_TRANSFORM("Signature", "%s() returns a connector, so it is no transform.", "Make it a @%s."),
    GENERIC_METHOD(
            "Signature",
            "%s() has type parameters, so the type of its records is unknown.",
            "Use concrete types, or type parameters of a superclass or interface."),
    VAGUE_TYPE("Signature", "%s does not say what the records are.", "Give it a type argument, as in %s<Order>."),
    PRIMITIVE_OPTIONAL(
            "Signature",
            "%s() returns %s, which is no record.",
            "Return an Optional, or emit through a LongConsumer, IntConsumer or DoubleConsumer."),
    RETURNS_MANY(
            "Signature",
            "%s() returns %s, which is no record.",
            "To emit several records, return void and hand each to a Consumer<R> out parameter."),
    RETURNS_FUTURE(
            "Signature",
            "%s() returns %s, which cannot tell when it is done.",
            "Return a CompletionStage, such as a CompletableFuture."),
    NO_RECORD("Signature", "%s() has no parameter for its record.", "Add one, as in %1$s(%s record)."),
    FILTER_WITHOUT_RECORD(
            "Signature",
            "%s() returns boolean, which filters, but it is given no one record to keep.",
            "Return Boolean to emit the truth value itself."),
    SECOND_RECORD(
            "Signature",
            "Nothing can be passed for %s: %s() already takes its record as %s.",
            "Mark it @Key, @State, @Timestamp or as an aggregate. To emit, take a Consumer; to combine inputs, @Join them."),
    PARAMETER_NOT_ALLOWED("Signature", "Nothing can be passed for %s, because %s() is %s.", "It may take %s."),
    PARAMETER_TYPE("ParameterType", "%s cannot be %s, because %s.", "Declare it as %s."),
    ASYNC_PAIR(
            "Signature",
            "%s() is asynchronous, so it cannot be one of two methods of an operator.",
            "Give it a name of its own."),
    UNKNOWN_TABLE(
            "UnknownTable",
            "%s has no side table named \"%s\".",
            "%sA Map parameter takes the name of a @SideTable method."),

    // Types
    UNKNOWN_FIELD("UnknownField", "%s has no field \"%s\".", "%sFields: %s."),
    NO_FIELDS(
            "UnknownField",
            "%s has no field \"%s\", nor any other.",
            "Leave that out of the path to mean the value itself."),
    UNSTABLE_KEY("UnstableKey", "%s cannot be %s.", "%s"),
    MISSING_CODEC("MissingCodec", "%s needs a codec, because %s.", "%s"),

    BAD_STATE("BadState", "%s cannot be %s.", "%s"),
    STATE_CLASS(
            "BadState",
            "%s cannot be %s, because generated code cannot make one.",
            "Make it a concrete class, top-level or static, with a visible constructor that takes and throws nothing."),
    BAD_CODEC("BadCodec", "%s", ""),

    // Keys, state and timers
    NEEDS_KEY("NeedsKey", "%s needs a key, but %s() has none.", "Add @KeyBy to %2$s(), or remove it."),
    UNKEYED_INPUT(
            "NeedsKey",
            "%s is per key, but the records of this input of %s have no key.",
            "Add @KeyBy to this method, or share data between the inputs through @BroadcastState."),
    KEY_COUNT(
            "KeyMismatch",
            "The key of %s() has %s, but it takes %s.",
            "Take one @Key parameter for each part, in order, or none."),
    KEYS_DIFFER(
            "KeyMismatch",
            "The inputs of %s have keys of different types, %s and %s, which are never equal.",
            "Key both by the same types, converting one in a transform before."),
    STATE_DISAGREES(
            "BadState",
            "The methods of %s disagree about the state \"%s\".",
            "Parameters of one name are one state: give them the same type, annotation and ttl, or other names."),
    BROADCAST_STATE_ALONE(
            "BadState",
            "@BroadcastState needs a broadcast input to write it, but %s has none.",
            "Add a second method %1$s with its own from and @Partition(BROADCAST)."),
    DOES_NOT_MIX("DoesNotMix", "%s() cannot have both %s and %s.", "Remove one, or split it into two operators."),
    SECOND_TIMER("Timer", "%s already has a method for its %s timers, %s().", "Merge the two methods."),
    TIMER_NEVER_SET(
            "Timer",
            "%s() would never be called, because %s sets no timers.",
            "Take a KeyContext parameter in %2$s(), and set timers through it."),

    // Time, windows and joins
    NEEDS_EVENT_TIME(
            "NeedsEventTime",
            "%s needs event time, but the records of \"%s\" have none.",
            "Add @EventTime to %2$s(), or to the transform that parses its records."),
    NEVER_HAS_EVENT_TIME(
            "NeedsEventTime",
            "%s needs event time, but the records of \"%s\" never have one.",
            "Late and rejected records, results of untilEnd and side outputs beside @EventTime carry no time: read"
                    + " another output."),
    RESULT_HAS_NO_TIME(
            "NeedsEventTime", "%s() has no time to pass for %s: an untilEnd window has none.", "Remove the parameter."),
    LATE_UNREAD(
            "LateRecords",
            "Records of %s that are later than maxDelay have nowhere to go.",
            "Read them with from = \"%1$s.late\", or set late = EventTime.Late.DROP or FAIL."),
    NEEDS_MAX_DELAY(
            "LateRecords",
            "%s has no effect without maxDelay: nothing is late, and no watermark advances.",
            "Add a maxDelay, as in maxDelay = \"5s\", or remove it."),
    TIME_FIELD_TYPE(
            "EventTime",
            "The event time %s is %s.",
            "Name a long of epoch milliseconds, or an Instant, OffsetDateTime, ZonedDateTime, LocalDateTime or"
                    + " LocalDate."),
    EVENT_TIME_TWICE("EventTime", "The records that %s() reads already have event time.", "Keep one @EventTime."),
    EVENT_TIME_TOO_LATE(
            "EventTime",
            "%s() cannot set event time, because %s.",
            "Lateness is judged in the source's task: move @EventTime to the source, or to a transform before that."),
    PARTS_FROM_SOURCE(
            "EventTime",
            "@%s would part %s() from the source %s, in whose task it must set event time.",
            "Remove the hint. The source's own hints apply to all that runs in its task."),
    WINDOW_KIND("Window", "This window has %s.", "Give it exactly one of size, gap, count and untilEnd = true."),
    WINDOW_OPTION("Window", "%s does not apply to a window with %s.", "Remove it."),
    WINDOW_TAKES_RECORD(
            "Window",
            "%s() is called once for each window, so there is no one record to pass for %s.",
            "Take aggregates, such as @Count long n or @Records List<%s> all."),
    NO_WINDOW_BOUNDS(
            "Window",
            "%s() has no window with bounds in time to pass for %s.",
            "Add a @Window with a size or gap, or remove the parameter."),
    AGGREGATE_FIELD(
            "Aggregate", "@%s needs %s, but %s is %s.", "Name another field, or convert it in a transform before."),
    ACCUMULATOR_INPUT("Aggregate", "%s is an %s, but %s() reads %s.", "Implement Accumulator<%4$s, %1$s>."),
    JOIN_SIDES("Join", "A join has two @Join parameters, but %s() has %s.", "Join two inputs at a time."),
    JOIN_WITH_FROM("Join", "%s() is a join, so its parameters name its inputs and keys.", "Remove %s."),
    JOIN_NEEDS("Join", "%s needs %s.", "Add that to %s(), or take one record of each side."),
    JOIN_ONE_LIST(
            "Join", "One side of %s() is a List and the other is not.", "Make both lists, for a co-group, or neither."),
    JOIN_COUNT_WINDOW("Join", "A join cannot have a count window.", "Use size, gap or untilEnd."),
    BOUNDS_REVERSED(
            "Join",
            "The lower bound \"%s\" is above the upper bound \"%s\", so no pair would match.",
            "Swap them. They bound the second side's time minus the first's.");

    private final Diagnostic.Kind severity;
    private final String tag;
    private final String template;

    Message(String tag, String problem, String fix) {
        this(Diagnostic.Kind.ERROR, tag, problem, fix);
    }

    Message(Diagnostic.Kind severity, String tag, String problem, String fix) {
        this.severity = severity;
        this.tag = "Fuseline" + tag;
        this.template = fix.isEmpty() ? problem : problem + "\n" + fix;
    }

    public Diagnostic.Kind severity() {
        return severity;
    }

    public String tag() {
        return tag;
    }

    /** The wording, as a format for {@link String#format}. */
    public String template() {
        return template;
    }

    String text(Object... arguments) {
        return "[" + tag + "] " + String.format(Locale.ROOT, template, arguments);
    }
}
