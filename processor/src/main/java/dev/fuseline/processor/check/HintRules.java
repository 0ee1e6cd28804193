package dev.fuseline.processor.check;

import dev.fuseline.Chain;
import dev.fuseline.Parallelism;
import dev.fuseline.SlotGroup;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.model.Hints;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Scope;
import java.lang.annotation.Annotation;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the hints about the plan, on a class or an operator. */
final class HintRules {
    /** As many as there are key groups. */
    private static final int MAX_PARALLELISM = 1024;

    private HintRules() {}

    static Hints ofClass(Scope scope) {
        Mark chain = Mark.find(scope.pipeline(), Chain.class);
        Hints hints = read(scope, annotation -> Mark.find(scope.pipeline(), annotation));
        if (chain != null && hints.chain() == Chain.Mode.START_NEW) {
            scope.report(chain.site("value"), Message.CHAIN_ON_CLASS);
        }
        return hints;
    }

    /** An operator that cannot be parallel gets parallelism 1 as if its method said so. */
    static Hints ofOperator(Scope scope, String name, DeclaredOperator.Body body, Operator.Keying keying) {
        Hints hints = read(scope, body::mark);
        boolean iterable = body.shape() == Operator.Shape.ITERABLE_SOURCE;
        if (!iterable && keying != Operator.Keying.ONE_KEY) {
            return hints;
        }
        Mark parallelism = body.mark(Parallelism.class);
        if (parallelism != null && hints.parallelism() != null && hints.parallelism() != 1) {
            scope.report(
                    parallelism.site("value"),
                    Message.MUST_BE_SINGLE,
                    name,
                    iterable
                            ? "an Iterable or Stream has one reader"
                            : "without a key all its records meet in one subtask",
                    iterable ? "return an Input" : "add @KeyBy");
        }
        return new Hints(1, hints.chain(), hints.slotGroup());
    }

    private static Hints read(Scope scope, Function<Class<? extends Annotation>, @Nullable Mark> marks) {
        Mark chain = marks.apply(Chain.class);
        Mark group = marks.apply(SlotGroup.class);
        if (group != null && group.text("value").value().isBlank()) {
            scope.report(group.site("value"), Message.BLANK_GROUP);
        }
        return new Hints(
                parallelism(scope, marks.apply(Parallelism.class)),
                chain == null ? null : chain.constant("value", Chain.Mode.DISABLE),
                group == null ? null : group.text("value").value());
    }

    private static @Nullable Integer parallelism(Scope scope, @Nullable Mark mark) {
        if (mark == null) {
            return null;
        }
        long value = mark.number("value", 1);
        if (value < 1 || value > MAX_PARALLELISM) {
            scope.report(
                    mark.site("value"), Message.BAD_NUMBER, "The parallelism", value, "from 1 to " + MAX_PARALLELISM);
            return null;
        }
        return (int) value;
    }
}
