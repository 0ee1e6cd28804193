package dev.fuseline.processor.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One node of the graph.
 *
 * @param inputs none for a source, two for a join or a pair of methods, else one
 * @param handlers the method of each input; a source and a join have exactly one
 * @param outputs the main output first, if there is one; none for a sink
 * @param states each state once, however many methods take it
 * @param inFlight present exactly when the shape is {@link Shape#ASYNC}
 */
public record Operator(
        String name,
        Shape shape,
        Keying keying,
        List<OperatorInput> inputs,
        List<Call> handlers,
        @Nullable Call eventTimer,
        @Nullable Call clockTimer,
        LifecycleCalls lifecycle,
        List<OperatorOutput> outputs,
        List<StateSpec> states,
        @Nullable WindowSpec window,
        @Nullable JoinSpec join,
        @Nullable EventTimeSpec eventTime,
        @Nullable InFlightSpec inFlight,
        boolean inTimeOrder,
        Hints hints) {

    /** How the engine drives an operator. A transform and a method sink may aggregate, join or keep state alike. */
    public enum Shape {
        CONNECTOR_SOURCE,
        ITERABLE_SOURCE,
        POLLED_SOURCE,
        TRANSFORM,
        ASYNC,
        METHOD_SINK,
        CONNECTOR_SINK;

        public boolean isSource() {
            return this == CONNECTOR_SOURCE || this == ITERABLE_SOURCE || this == POLLED_SOURCE;
        }

        public boolean isSink() {
            return this == METHOD_SINK || this == CONNECTOR_SINK;
        }
    }

    /** What state, timers, aggregates and windows are scoped to. */
    public enum Keying {
        /** No key: any state is per subtask. */
        NONE,
        /** At least one input has a key. The method of an input without one takes nothing that is per key. */
        BY_KEY,
        /** Aggregates, a window or time order without a key: all records share one, at parallelism 1. */
        ONE_KEY
    }

    /** The method that the records of an input go to. */
    public Call handler(int input) {
        return handlers.get(join == null ? input : 0);
    }

    /** The handlers, then the timer methods. */
    public List<Call> calls() {
        List<Call> calls = new ArrayList<>(handlers);
        if (eventTimer != null) {
            calls.add(eventTimer);
        }
        if (clockTimer != null) {
            calls.add(clockTimer);
        }
        return calls;
    }

    /** The aggregate parameters, in order. Only an operator with one input has any. */
    public List<Argument.Aggregate> aggregates() {
        return handlers.get(0).arguments(Argument.Aggregate.class);
    }

    /** The output of this name; {@link OperatorOutput#MAIN} names the main one. */
    public OperatorOutput output(String outputName) {
        return outputs.stream()
                .filter(output -> output.name().equals(outputName))
                .findFirst()
                .orElseThrow();
    }

    /** The main, late or rejected output, if the operator has it and something reads it. */
    public @Nullable OperatorOutput output(OperatorOutput.Role role) {
        return outputs.stream()
                .filter(output -> output.role() == role)
                .findFirst()
                .orElse(null);
    }

    /** Whether a sender on an unfused edge may aggregate its own records first, for this operator to merge. */
    public boolean allowsPartialAggregation() {
        boolean mergesPanes = window instanceof WindowSpec.UntilEnd
                || (window instanceof WindowSpec.Sliding sliding && !sliding.clock());
        return mergesPanes
                && join == null
                && aggregates().stream().noneMatch(each -> each.function() == AggregateFunction.RECORDS);
    }
}
