package dev.fuseline.processor.check;

import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.plan.DurationRange;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.model.DurationSpec;
import dev.fuseline.processor.model.JoinSpec;
import dev.fuseline.processor.model.JoinSpec.Side;
import dev.fuseline.processor.read.DeclaredMethod;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredParameter;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the two sides of a join and its bounds. */
final class JoinRules {
    private JoinRules() {}

    static Side side(DeclaredParameter parameter) {
        if (AggregateRules.listElement(parameter.type()) != null) {
            return Side.LIST;
        }
        return parameter.nullable() && !parameter.type().getKind().isPrimitive() ? Side.NULLABLE : Side.SINGLE;
    }

    static JoinSpec read(Scope scope, Values values, String operator, DeclaredOperator.Body body) {
        DeclaredMethod method = body.handlers().get(0);
        List<DeclaredParameter> sides = method.parameters(DeclaredParameter.Role.JOIN);
        JoinSpec join = new JoinSpec(
                side(sides.get(0)), side(sides.get(1)), bounds(scope, values, operator, body.mark(Within.class)));
        Mark window = body.mark(Window.class);
        if (window != null && window.has("count")) {
            scope.report(window.site("count"), Message.JOIN_COUNT_WINDOW);
        }
        if ((join.first() == Side.LIST) != (join.second() == Side.LIST)) {
            scope.report(sides.get(join.first() == Side.LIST ? 0 : 1).site(), Message.JOIN_ONE_LIST, method.name());
        } else if (join.isCoGroup() && window == null) {
            scope.report(sides.get(0).site(), Message.JOIN_NEEDS, "A co-group", "a @Window", method.name());
        } else if (window == null && join.within() == null) {
            sides.stream()
                    .filter(side -> side(side) == Side.NULLABLE)
                    .limit(1)
                    .forEach(side -> scope.report(
                            side.site(),
                            Message.JOIN_NEEDS,
                            "An outer join",
                            "a @Window or @Within, to know when no partner will come",
                            method.name()));
        }
        return join;
    }

    private static JoinSpec.@Nullable Bounds bounds(
            Scope scope, Values values, String operator, @Nullable Mark within) {
        if (within == null) {
            return null;
        }
        int errors = scope.errors();
        DurationSpec lower = values.duration(within, "lower", operator, DurationRange.ANY);
        DurationSpec upper = values.duration(within, "upper", operator, DurationRange.ANY);
        if (scope.errors() == errors
                && lower instanceof DurationSpec.Literal low
                && upper instanceof DurationSpec.Literal high
                && low.millis() > high.millis()) {
            scope.report(
                    within.site("lower"),
                    Message.BOUNDS_REVERSED,
                    within.text("lower").value(),
                    within.text("upper").value());
        }
        return new JoinSpec.Bounds(lower, upper);
    }
}
