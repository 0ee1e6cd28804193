package dev.fuseline.processor.read;

import dev.fuseline.Param;
import dev.fuseline.plan.OptionText;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.LaunchSpec;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads the constructor whose parameters become the options of {@code main}. */
final class OptionReader {
    private final Scope scope;
    private final Set<String> taken = new HashSet<>(OptionText.RESERVED);

    OptionReader(Scope scope) {
        this.scope = scope;
    }

    /** The constructor of {@code @Param} parameters, else the one of none; null if the pipeline is for embedding. */
    static @Nullable ExecutableElement mainConstructor(Scope scope) {
        List<ExecutableElement> all =
                ElementFilter.constructorsIn(scope.pipeline().getEnclosedElements());
        List<ExecutableElement> usable = all.stream()
                .filter(constructor ->
                        constructor.getParameters().stream().allMatch(each -> Mark.find(each, Param.class) != null))
                .sorted(Comparator.comparing(
                        constructor -> constructor.getParameters().isEmpty()))
                .toList();
        if (usable.isEmpty()) {
            return null;
        }
        if (usable.size() > 1 && !usable.get(1).getParameters().isEmpty()) {
            scope.report(Site.of(usable.get(1)), Message.TWO_CONSTRUCTORS, scope.pipelineName());
        }
        ExecutableElement chosen = usable.get(0);
        if (!chosen.getModifiers().contains(Modifier.PRIVATE)) {
            return chosen;
        }
        if (all.size() == 1 || !chosen.getParameters().isEmpty()) {
            scope.report(Site.of(chosen), Message.UNREACHABLE_CONSTRUCTOR, scope.pipelineName());
        }
        return null;
    }

    List<LaunchSpec.Option> read(ExecutableElement constructor) {
        return constructor.getParameters().stream()
                .map(this::read)
                .filter(Objects::nonNull)
                .toList();
    }

    private LaunchSpec.@Nullable Option read(VariableElement parameter) {
        String name = parameter.getSimpleName().toString();
        Mark param = Objects.requireNonNull(Mark.find(parameter, Param.class));
        Mark shown = shown(param);
        Site site = Site.of(shown.element());
        String option = OptionText.option(name);
        if (!taken.add(option)) {
            scope.report(site, Message.PARAM_NAME, name, option);
        }
        TypeMirror type = parameter.asType();
        boolean list = Mirrors.is(type, List.class);
        TypeMirror element = list ? Mirrors.produced((DeclaredType) type, 0) : type;
        OptionText.Type kind = element == null ? null : kindOf(element);
        if (element == null || kind == null) {
            scope.report(site, Message.PARAM_TYPE, name, Wording.type(type));
            return null;
        }
        scope.requireVisible(element, site);
        String defaultValue =
                param.has("defaultValue") ? param.text("defaultValue").value() : null;
        if (defaultValue != null) {
            for (String text : list ? OptionText.splitList(defaultValue) : List.of(defaultValue)) {
                String expected = violation(kind, element, text);
                if (expected != null) {
                    scope.report(shown.site("defaultValue"), Message.PARAM_DEFAULT, text, name, expected);
                }
            }
        }
        return new LaunchSpec.Option(
                name, element, kind, list, param.text("help").value(), defaultValue, param.flag("secret", false));
    }

    /** The parameters of a record's implicit constructor stand nowhere in the source, but its fields do. */
    private Mark shown(Mark param) {
        for (VariableElement field : ElementFilter.fieldsIn(scope.pipeline().getEnclosedElements())) {
            if (scope.pipeline().getKind() == ElementKind.RECORD
                    && field.getSimpleName().equals(param.element().getSimpleName())) {
                return new Mark(field, param.mirror());
            }
        }
        return param;
    }

    private OptionText.@Nullable Type kindOf(TypeMirror element) {
        TypeMirror type = scope.mirrors().unboxed(element);
        if (type.getKind().isPrimitive()) {
            return OptionText.Type.valueOf(type.getKind().name());
        }
        return switch (Mirrors.nameOf(type)) {
            case "java.lang.String" -> OptionText.Type.STRING;
            case "java.nio.file.Path" -> OptionText.Type.PATH;
            case "java.net.URI" -> OptionText.Type.URI;
            case "java.time.Duration" -> OptionText.Type.DURATION;
            case "" -> null;
            default -> ((DeclaredType) type).asElement().getKind() == ElementKind.ENUM ? OptionText.Type.ENUM : null;
        };
    }

    /** What a value must be, or null if this text is one. */
    private static @Nullable String violation(OptionText.Type kind, TypeMirror type, String text) {
        if (kind != OptionText.Type.ENUM) {
            return OptionText.parse(kind, text) == null ? OptionText.expected(kind) : null;
        }
        List<String> choices = ((DeclaredType) type)
                .asElement().getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                        .map(constant ->
                                OptionText.spelling(constant.getSimpleName().toString()))
                        .toList();
        return choices.contains(OptionText.spelling(text.strip())) ? null : "one of " + Wording.list(choices);
    }
}
