package dev.fuseline.processor.check;

import dev.fuseline.InTimeOrder;
import dev.fuseline.OnTimer;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.Operator.Shape;
import dev.fuseline.processor.read.DeclaredMethod;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredParameter;
import dev.fuseline.processor.read.DeclaredParameter.Role;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Scope;
import java.lang.annotation.Annotation;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which annotations and parameters an operator of each shape may have, and which exclude each other. */
final class ShapeRules {
    /** One thing that an operator does, such as keeping state, and where it says so. */
    private record Feature(String name, Site site) {}

    private final Scope scope;
    private final String name;
    private final DeclaredOperator.Body body;
    private final Shape shape;

    private ShapeRules(Scope scope, String name, DeclaredOperator.Body body) {
        this.scope = scope;
        this.name = name;
        this.body = body;
        this.shape = body.shape();
    }

    /** Returns whether the operator is coherent enough for the other rules to judge it. */
    static boolean check(Scope scope, String name, DeclaredOperator.Body body) {
        int errors = scope.errors();
        ShapeRules rules = new ShapeRules(scope, name, body);
        rules.checkAnnotations();
        rules.checkParameters();
        if (scope.errors() == errors) {
            rules.checkFeatures();
        }
        return scope.errors() == errors;
    }

    private void checkAnnotations() {
        for (Mark mark : body.marks()) {
            String place = properPlace(mark);
            if (place != null) {
                scope.report(mark.site(), Message.MISPLACED_ANNOTATION, mark.name(), name, describe(), place);
            }
        }
        for (DeclaredMethod timer : body.timers()) {
            if (!takesAnyFeature()) {
                Site site = Objects.requireNonNull(Mark.find(timer.element(), OnTimer.class))
                        .site("value");
                scope.report(
                        site,
                        Message.MISPLACED_ANNOTATION,
                        "OnTimer",
                        name,
                        describe(),
                        "the timers of a keyed transform or sink method");
            }
        }
    }

    /** Where an annotation belongs, or null if it may stand here. */
    private @Nullable String properPlace(Mark mark) {
        return switch (mark.name()) {
            case "KeyBy", "Partition" -> shape.isSource() ? "the operator that reads the records" : null;
            case "Window", "InTimeOrder" ->
                takesAnyFeature() ? null : "a synchronous transform, or a sink method that takes records";
            case "Within" -> takesAnyFeature() && body.isJoin() ? null : "a method with two @Join parameters";
            case "InFlight" -> shape == Shape.ASYNC ? null : "a transform that returns a CompletionStage";
            case "EventTime" -> shape.isSink() ? "a source, or a transform that parses a source's records" : null;
            default -> null;
        };
    }

    private boolean takesAnyFeature() {
        return shape == Shape.TRANSFORM || shape == Shape.METHOD_SINK;
    }

    private String describe() {
        return switch (shape) {
            case CONNECTOR_SOURCE -> "a source that returns an Input";
            case ITERABLE_SOURCE -> "a source that returns its records";
            case POLLED_SOURCE -> "a polled source";
            case TRANSFORM -> "a plain transform";
            case ASYNC -> "an asynchronous map";
            case METHOD_SINK -> "a sink";
            case CONNECTOR_SINK -> "a sink that returns an Output";
        };
    }

    private void checkParameters() {
        Set<Role> allowed = EnumSet.of(Role.SUBTASK, Role.METRICS);
        String listed = "Subtask and Metrics";
        if (shape == Shape.POLLED_SOURCE) {
            allowed.addAll(List.of(Role.CONSUMER, Role.STATE, Role.TABLE));
            listed = "consumers, @State, side tables, " + listed;
        } else if (shape == Shape.ASYNC) {
            allowed.addAll(List.of(Role.RECORD, Role.KEY, Role.TIMESTAMP, Role.TABLE));
            listed = "its record, @Key, @Timestamp, side tables, " + listed;
        } else if (takesAnyFeature()) {
            allowed = shape.isSink() ? EnumSet.complementOf(EnumSet.of(Role.CONSUMER)) : EnumSet.allOf(Role.class);
            listed = "anything but a consumer, which makes a @Transform";
        }
        for (DeclaredMethod handler : body.handlers()) {
            requireRoles(handler, allowed, describe(), listed);
        }
        if (takesAnyFeature()) {
            allowed.removeAll(List.of(Role.RECORD, Role.JOIN, Role.AGGREGATE, Role.TIME_WINDOW));
            for (DeclaredMethod timer : body.timers()) {
                requireRoles(
                        timer,
                        allowed,
                        "a timer method of " + describe(),
                        "@Key, @Timestamp, @State, KeyContext, side tables, Subtask, Metrics and its operator's consumers");
            }
        }
    }

    private void requireRoles(DeclaredMethod method, Set<Role> allowed, String what, String listed) {
        for (DeclaredParameter parameter : method.parameters()) {
            if (!allowed.contains(parameter.role())) {
                scope.report(
                        parameter.site(), Message.PARAMETER_NOT_ALLOWED, parameter.name(), method.name(), what, listed);
            }
        }
    }

    private void checkFeatures() {
        Feature window = annotated(Window.class);
        Feature aggregate = taking("an aggregate", Role.AGGREGATE);
        Feature join = taking("a join", Role.JOIN);
        Feature order = annotated(InTimeOrder.class);
        Feature state = taking("@State", Role.STATE, Role.BROADCAST_STATE);
        if (state == null) {
            state = body.timers().isEmpty()
                    ? taking("a KeyContext", Role.KEY_CONTEXT)
                    : new Feature("timers", body.timers().get(0).site());
        }
        Feature pair = body.handlers().size() == 2
                ? new Feature("two methods", body.handlers().get(1).site())
                : null;
        Mark windowMark = body.mark(Window.class);
        boolean counted = windowMark != null && windowMark.has("count");
        if (exclude(state, window, join, aggregate)
                && exclude(aggregate, join, pair)
                && exclude(window, pair, annotated(Within.class))) {
            exclude(order, join, counted ? null : window);
        }
    }

    /** Returns whether there is no conflict between the first feature and any of the others. */
    private boolean exclude(@Nullable Feature feature, @Nullable Feature... others) {
        for (Feature other : others) {
            if (feature != null && other != null) {
                scope.report(feature.site(), Message.DOES_NOT_MIX, name, feature.name(), other.name());
                return false;
            }
        }
        return true;
    }

    private @Nullable Feature annotated(Class<? extends Annotation> annotation) {
        Mark mark = body.mark(annotation);
        return mark == null ? null : new Feature("@" + mark.name(), mark.site());
    }

    private @Nullable Feature taking(String feature, Role... roles) {
        DeclaredParameter parameter = body.first(roles);
        return parameter == null ? null : new Feature(feature, parameter.site());
    }
}
