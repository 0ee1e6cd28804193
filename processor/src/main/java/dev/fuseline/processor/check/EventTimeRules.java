package dev.fuseline.processor.check;

import dev.fuseline.Chain;
import dev.fuseline.EventTime;
import dev.fuseline.Parallelism;
import dev.fuseline.Partition;
import dev.fuseline.SlotGroup;
import dev.fuseline.Window;
import dev.fuseline.plan.DurationRange;
import dev.fuseline.plan.StreamGraph;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.DurationSpec;
import dev.fuseline.processor.model.EventTimeSpec;
import dev.fuseline.processor.model.EventTimeSpec.Kind;
import dev.fuseline.processor.model.Hints;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorInput;
import dev.fuseline.processor.read.DeclaredInput;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredParameter.Role;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.read.Text;
import dev.fuseline.processor.types.FieldPath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads an {@code @EventTime}, and checks that a transform with one can run in its source's task. */
final class EventTimeRules {
    private final Scope scope;
    private final Values values;
    private final Wiring wiring;
    private final Hints classHints;

    EventTimeRules(Scope scope, Values values, Wiring wiring, Hints classHints) {
        this.scope = scope;
        this.values = values;
        this.wiring = wiring;
        this.classHints = classHints;
    }

    /** Returns null if a mistake, reported here or before, hides the field. */
    @Nullable
    EventTimeSpec read(DeclaredOperator operator, Mark mark, @Nullable TypeMirror emitted) {
        String name = operator.name();
        DurationSpec maxDelay = values.optionalDuration(mark, "maxDelay", name, DurationRange.NOT_NEGATIVE);
        DurationSpec maxAhead = values.optionalDuration(mark, "maxAhead", name, DurationRange.NOT_NEGATIVE);
        DurationSpec idleAfter = values.optionalDuration(mark, "idleAfter", name, DurationRange.POSITIVE);
        if (maxDelay == null && idleAfter != null) {
            scope.report(mark.site("idleAfter"), Message.NEEDS_MAX_DELAY, "idleAfter");
        }
        String zone = Objects.requireNonNullElse(values.zone(mark), "UTC");
        if (operator.kind() != StreamNode.Kind.SOURCE) {
            checkWayFromSource(operator, mark);
        }
        Text path = mark.text("value");
        FieldPath field = emitted == null ? null : new TypeRules(scope).path(emitted, path);
        if (field == null) {
            return null;
        }
        Kind kind = kindOf(field.type());
        if (kind == null) {
            String subject = path.value().isEmpty() ? "of a record without a field path" : "\"" + path.value() + "\"";
            scope.report(path.site(), Message.TIME_FIELD_TYPE, subject, Wording.type(field.declaredType()));
            return null;
        }
        return new EventTimeSpec(
                field, kind, zone, maxDelay, mark.constant("late", EventTime.Late.DIVERT), maxAhead, idleAfter);
    }

    private @Nullable Kind kindOf(TypeMirror type) {
        return switch (Mirrors.nameOf(scope.mirrors().boxed(type))) {
            case "java.lang.Long" -> Kind.MILLIS;
            case "java.time.Instant" -> Kind.INSTANT;
            case "java.time.OffsetDateTime" -> Kind.OFFSET_DATE_TIME;
            case "java.time.ZonedDateTime" -> Kind.ZONED_DATE_TIME;
            case "java.time.LocalDateTime" -> Kind.LOCAL_DATE_TIME;
            case "java.time.LocalDate" -> Kind.LOCAL_DATE;
            default -> null;
        };
    }

    private void checkWayFromSource(DeclaredOperator parser, Mark eventTime) {
        Map<String, DeclaredOperator.Body> way = new LinkedHashMap<>();
        DeclaredOperator operator = parser;
        while (operator.body() != null && way.put(operator.name(), operator.body()) == null) {
            if (operator.kind() == StreamNode.Kind.SOURCE) {
                checkHints(way, operator.name(), operator.body());
                return;
            }
            String obstacle = obstacle(operator, operator.body());
            if (obstacle != null) {
                scope.report(eventTime.site(), Message.EVENT_TIME_TOO_LATE, parser.name(), obstacle);
                return;
            }
            List<Wiring.Link> links = wiring.links(operator).get(0);
            OperatorInput.Upstream upstream =
                    links.isEmpty() ? null : links.get(0).upstream();
            if (upstream == null) {
                return;
            }
            operator = wiring.operator(upstream.operator());
            if (operator.body() != null
                    && operator.body().mark(EventTime.class) != null
                    && upstream.output().isEmpty()) {
                scope.report(eventTime.site(), Message.EVENT_TIME_TWICE, parser.name());
                return;
            }
        }
    }

    /** What keeps an operator from passing on a sequence's records one by one, in the source's task; or null. */
    private static @Nullable String obstacle(DeclaredOperator operator, DeclaredOperator.Body body) {
        String name = operator.name() + "()";
        DeclaredInput input = operator.inputs().get(0);
        if (operator.inputs().size() > 1 || input.from().size() > 1) {
            return name + " has several inputs";
        }
        if (!input.key().isEmpty()) {
            return name + " is keyed";
        }
        if (body.shape() == Operator.Shape.ASYNC) {
            return name + " is asynchronous";
        }
        return body.mark(Window.class) != null || body.first(Role.AGGREGATE) != null ? name + " aggregates" : null;
    }

    private void checkHints(Map<String, DeclaredOperator.Body> way, String source, DeclaredOperator.Body sourceBody) {
        Mark sourceParallelism = sourceBody.mark(Parallelism.class);
        long parallelism = Objects.requireNonNullElse(classHints.parallelism(), StreamNode.INHERITED);
        if (sourceBody.shape() == Operator.Shape.ITERABLE_SOURCE) {
            parallelism = 1;
        } else if (sourceParallelism != null) {
            parallelism = sourceParallelism.number("value", 0);
        }
        Mark sourceGroup = sourceBody.mark(SlotGroup.class);
        String group = sourceGroup == null
                ? Objects.requireNonNullElse(classHints.slotGroup(), StreamGraph.DEFAULT_GROUP)
                : sourceGroup.text("value").value();
        String parser = way.keySet().iterator().next();
        for (Map.Entry<String, DeclaredOperator.Body> step : way.entrySet()) {
            for (Mark hint : step.getValue().marks()) {
                if (isContrary(hint, step.getKey().equals(source), parallelism, group)) {
                    scope.reporter()
                            .reportOnce(hint, hint.site(), Message.PARTS_FROM_SOURCE, hint.name(), parser, source);
                }
            }
        }
    }

    private static boolean isContrary(Mark hint, boolean onSource, long parallelism, String group) {
        return switch (hint.name()) {
            case "Parallelism" -> !onSource && hint.number("value", 0) != parallelism;
            case "SlotGroup" -> !hint.text("value").value().equals(group);
            case "Chain" -> !onSource || hint.constant("value", Chain.Mode.DISABLE) == Chain.Mode.DISABLE;
            case "Partition" -> hint.constant("value", Partition.Mode.FORWARD) != Partition.Mode.FORWARD;
            default -> false;
        };
    }
}
