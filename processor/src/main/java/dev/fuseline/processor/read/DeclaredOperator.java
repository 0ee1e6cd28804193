package dev.fuseline.processor.read;

import dev.fuseline.plan.StreamNode;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.LifecycleCalls;
import dev.fuseline.processor.model.Operator;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One operator as it is written.
 *
 * @param body null if a mistake hides what the operator does; it then only holds its place in the graph
 * @param clean whether reading it gave no error
 */
public record DeclaredOperator(
        String name,
        StreamNode.Kind kind,
        Site site,
        List<DeclaredInput> inputs,
        @Nullable Body body,
        boolean clean) {

    /**
     * What an operator does.
     *
     * @param marks the annotations that hold for the whole operator, on whichever of its methods they stand
     */
    public record Body(
            Operator.Shape shape,
            List<DeclaredMethod> handlers,
            @Nullable DeclaredMethod eventTimer,
            @Nullable DeclaredMethod clockTimer,
            LifecycleCalls lifecycle,
            List<DeclaredOutput> outputs,
            List<Mark> marks) {

        public @Nullable Mark mark(Class<? extends Annotation> annotation) {
            return marks.stream()
                    .filter(mark -> mark.is(annotation))
                    .findFirst()
                    .orElse(null);
        }

        public List<DeclaredMethod> timers() {
            return Stream.of(eventTimer, clockTimer).filter(Objects::nonNull).toList();
        }

        public List<DeclaredMethod> methods() {
            return Stream.concat(handlers.stream(), timers().stream()).toList();
        }

        /** The first parameter of any method in one of these roles. */
        public @Nullable DeclaredParameter first(DeclaredParameter.Role... roles) {
            return methods().stream()
                    .flatMap(method -> method.parameters().stream())
                    .filter(parameter -> Arrays.asList(roles).contains(parameter.role()))
                    .findFirst()
                    .orElse(null);
        }

        public boolean isJoin() {
            return handlers.get(0).first(DeclaredParameter.Role.JOIN) != null;
        }

        public Body withHandlers(List<DeclaredMethod> changed) {
            return new Body(shape, changed, eventTimer, clockTimer, lifecycle, outputs, marks);
        }
    }
}
