package dev.fuseline.processor.read;

import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** What a pipeline's class must be like, its methods aside. */
final class ClassRules {
    private ClassRules() {}

    /** Returns whether the class can be a pipeline at all. */
    static boolean check(Scope scope) {
        TypeElement pipeline = scope.pipeline();
        String unfit = whyUnfit(pipeline);
        if (unfit != null) {
            scope.report(Site.of(pipeline), Message.NOT_A_PIPELINE_CLASS, scope.pipelineName(), unfit);
            return false;
        }
        Element hidden = scope.mirrors().hiddenPart(pipeline.asType());
        if (hidden != null) {
            scope.report(Site.of(hidden), Message.UNREACHABLE_TYPE, hidden.getSimpleName(), "private");
            return false;
        }
        for (TypeElement type : MemberScanner.hierarchy(pipeline)) {
            ElementFilter.fieldsIn(type.getEnclosedElements()).forEach(field -> checkField(scope, type, field));
        }
        return true;
    }

    private static @Nullable String whyUnfit(TypeElement type) {
        if (type.getKind() != ElementKind.CLASS && type.getKind() != ElementKind.RECORD) {
            return type.getKind() == ElementKind.ENUM ? "an enum" : "an interface";
        }
        if (type.getModifiers().contains(Modifier.ABSTRACT)) {
            return "abstract";
        }
        if (!type.getTypeParameters().isEmpty()) {
            return "generic";
        }
        boolean inner = type.getKind() == ElementKind.CLASS
                && type.getNestingKind().isNested()
                && !type.getModifiers().contains(Modifier.STATIC);
        return inner ? "an inner class" : null;
    }

    private static void checkField(Scope scope, TypeElement owner, VariableElement field) {
        Set<Modifier> modifiers = field.getModifiers();
        if (modifiers.contains(Modifier.STATIC)
                || modifiers.contains(Modifier.TRANSIENT)
                || owner.getKind() == ElementKind.RECORD) {
            return;
        }
        TypeMirror type = field.asType();
        Mirrors mirrors = scope.mirrors();
        if (!modifiers.contains(Modifier.FINAL)) {
            scope.report(Site.of(field), Message.FIELD_NOT_FINAL, field.getSimpleName());
        } else if ((mirrors.extendsType(type, Collection.class) || mirrors.extendsType(type, Map.class))
                && !Wording.type(type).startsWith("Immutable")
                && !isHandedIn(mirrors, owner, field)) {
            scope.report(Site.of(field), Message.FIELD_IS_COLLECTION, field.getSimpleName());
        }
    }

    /**
     * Whether a constructor receives the collection, which then is an option or belongs to the embedding program.
     * Initializers are out of sight, so this goes by a parameter of the field's name, or of its type and no field's name.
     */
    private static boolean isHandedIn(Mirrors mirrors, TypeElement owner, VariableElement field) {
        Set<String> fields = ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
                .map(each -> each.getSimpleName().toString())
                .collect(Collectors.toSet());
        return ElementFilter.constructorsIn(owner.getEnclosedElements()).stream()
                .flatMap(constructor -> constructor.getParameters().stream())
                .anyMatch(parameter -> parameter.getSimpleName().contentEquals(field.getSimpleName())
                        || (!fields.contains(parameter.getSimpleName().toString())
                                && mirrors.fits(parameter.asType(), field.asType())));
    }
}
