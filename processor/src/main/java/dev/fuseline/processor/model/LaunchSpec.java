package dev.fuseline.processor.model;

import dev.fuseline.plan.DurationRange;
import dev.fuseline.plan.OptionText;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * How a pipeline is made.
 *
 * @param constructor the one that {@code main} calls, or null if the pipeline is for embedding
 * @param params that constructor's parameters, in order
 * @param durations the parameters that annotations name, in order of first use
 */
public record LaunchSpec(@Nullable ExecutableElement constructor, List<Option> params, List<NamedDuration> durations) {
    /**
     * A {@code @Param}.
     *
     * @param element the type of one value: a list's element, or else the parameter's own type
     */
    public record Option(
            String name,
            TypeMirror element,
            OptionText.Type kind,
            boolean list,
            String help,
            @Nullable String defaultValue,
            boolean secret) {}

    /**
     * A {@code Duration} parameter that a <code>"${name}"</code> stands for.
     *
     * @param holder the field or accessor of the same name, which gives an embedded job the value
     * @param uses where annotations name it
     */
    public record NamedDuration(String name, @Nullable Element holder, List<Use> uses) {}

    /** One place that names a duration, such as {@code "the size of views"}, and what it accepts. */
    public record Use(String place, DurationRange range) {}
}
