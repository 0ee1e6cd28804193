package dev.fuseline.processor.read;

import dev.fuseline.Join;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.processor.message.Site;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/**
 * A method of the pipeline that carries Fuseline's annotations.
 *
 * @param element the declaration with the annotations
 * @param implementation what a call reaches: that declaration, or an override without annotations
 * @param role the annotation that says what the method is; null if it has only hints
 */
record Member(
        ExecutableElement element,
        ExecutableElement implementation,
        @Nullable Mark role,
        boolean inherited) {
    boolean is(Class<? extends Annotation> annotation) {
        return role != null && role.is(annotation);
    }

    /** Whether it is an operator, or was probably meant to be one. */
    boolean isOperator() {
        return role == null || is(Source.class) || is(Transform.class) || is(Sink.class);
    }

    String methodName() {
        return element.getSimpleName().toString();
    }

    /** The name of the operator or table. */
    String name() {
        String given = role == null ? "" : role.text("name").value();
        return given.isEmpty() ? methodName() : given;
    }

    Site nameSite() {
        return role != null && role.has("name") ? role.site("name") : Site.of(element);
    }

    List<Text> from() {
        return role == null ? List.of() : role.texts("from");
    }

    /** The annotations of its {@code @Join} parameters. */
    List<Mark> joins() {
        return element.getParameters().stream()
                .map(parameter -> Mark.find(parameter, Join.class))
                .filter(Objects::nonNull)
                .toList();
    }
}
