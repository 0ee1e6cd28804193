package dev.fuseline.processor.plan;

import dev.fuseline.plan.DurationRange;
import dev.fuseline.processor.model.DurationSpec;
import dev.fuseline.processor.model.JoinSpec;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.WindowSpec;
import java.util.ArrayList;
import java.util.List;

/** Says in a few words, for the plans, what an operator does. */
final class OperatorDetail {
    private OperatorDetail() {}

    static String of(Operator operator) {
        List<String> parts = new ArrayList<>();
        if (operator.window() != null) {
            parts.add(window(operator.window()));
        }
        if (operator.join() != null) {
            parts.add(join(operator.join()));
        } else if (operator.window() == null) {
            parts.add(shape(operator));
        }
        if (!operator.states().isEmpty()) {
            parts.add("state");
        }
        if (operator.eventTimer() != null || operator.clockTimer() != null) {
            parts.add("timers");
        }
        if (operator.inTimeOrder()) {
            parts.add("in time order");
        }
        if (operator.eventTime() != null) {
            parts.add("sets event time");
        }
        return String.join(", ", parts);
    }

    private static String shape(Operator operator) {
        if (operator.inputs().size() == 2) {
            return "two inputs";
        }
        if (!operator.aggregates().isEmpty()) {
            return "running aggregate";
        }
        return switch (operator.shape()) {
            case CONNECTOR_SOURCE, CONNECTOR_SINK -> "connector";
            case ITERABLE_SOURCE -> "iterable";
            case POLLED_SOURCE -> "polled";
            case ASYNC -> "asynchronous map";
            case METHOD_SINK -> "method";
            case TRANSFORM ->
                switch (operator.handlers().get(0).returns()) {
                    case VOID -> "flat map";
                    case FILTER -> "filter";
                    default -> "map";
                };
        };
    }

    private static String join(JoinSpec join) {
        String outer =
                join.first() == JoinSpec.Side.NULLABLE || join.second() == JoinSpec.Side.NULLABLE ? "outer " : "";
        JoinSpec.Bounds within = join.within();
        if (within != null) {
            return outer + "join within " + duration(within.lower()) + " to " + duration(within.upper());
        }
        return join.isCoGroup() ? "co-group" : outer + "join";
    }

    private static String window(WindowSpec window) {
        String kind = window.clock() ? "clock window" : "window";
        if (window instanceof WindowSpec.Sliding sliding) {
            String slide = sliding.slide().equals(sliding.size()) ? "" : " every " + duration(sliding.slide());
            return kind + " of " + duration(sliding.size()) + slide
                    + (sliding.zone() == null ? "" : " in " + sliding.zone());
        }
        if (window instanceof WindowSpec.Session session) {
            return "session " + kind + " with gap " + duration(session.gap());
        }
        return window instanceof WindowSpec.Counted counted
                ? "window of " + counted.count() + " records"
                : "window until the end";
    }

    private static String duration(DurationSpec duration) {
        if (duration instanceof DurationSpec.Parameter parameter) {
            return "${" + parameter.name() + "}";
        }
        return DurationRange.text(((DurationSpec.Literal) duration).millis());
    }
}
