package dev.fuseline.processor.read;

import dev.fuseline.CodecFor;
import dev.fuseline.Param;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds what a pipeline is written with that does not exist yet, and that another processor may still generate. */
public final class MissingTypes {
    private final Predicate<Element> isBeingCompiled;
    private final Set<Element> seen = new HashSet<>();
    private final Deque<TypeMirror> pending = new ArrayDeque<>();
    private @Nullable String missing;

    private MissingTypes(Predicate<Element> isBeingCompiled) {
        this.isBeingCompiled = isBeingCompiled;
    }

    /** Describes the first missing thing, or returns null if there is none. */
    public static @Nullable String find(TypeElement pipeline, Predicate<Element> isBeingCompiled) {
        MissingTypes search = new MissingTypes(isBeingCompiled);
        for (TypeElement type : MemberScanner.hierarchy(pipeline)) {
            // The pipeline's own fields are no part of any record, and may well hold the job that is yet to be written.
            search.seen.add(type);
            search.addAnnotations(type);
            search.addSupertypes(type);
            for (Element member : type.getEnclosedElements()) {
                if (member instanceof ExecutableElement method && matters(method)) {
                    search.addSignature(method);
                }
            }
        }
        while (search.missing == null && !search.pending.isEmpty()) {
            Mirrors.classesIn(search.pending.remove()).forEach(search::visit);
        }
        return search.missing;
    }

    private static boolean matters(ExecutableElement method) {
        return MemberScanner.isAnnotated(method)
                || Mark.find(method, CodecFor.class) != null
                || method.getParameters().stream().anyMatch(parameter -> Mark.find(parameter, Param.class) != null);
    }

    private void visit(DeclaredType type) {
        if (type.getKind() == TypeKind.ERROR) {
            missing = "the type " + type;
        } else if (type.asElement() instanceof TypeElement element
                && isBeingCompiled.test(element)
                && seen.add(element)) {
            addSupertypes(element);
            pending.addAll(element.getPermittedSubclasses());
            element.getRecordComponents().forEach(component -> pending.add(component.asType()));
            for (VariableElement field : ElementFilter.fieldsIn(element.getEnclosedElements())) {
                if (!field.getModifiers().contains(Modifier.STATIC)) {
                    pending.add(field.asType());
                }
            }
        }
    }

    private void addSupertypes(TypeElement type) {
        pending.add(type.getSuperclass());
        pending.addAll(type.getInterfaces());
    }

    private void addSignature(ExecutableElement method) {
        pending.add(method.getReturnType());
        addAnnotations(method);
        for (VariableElement parameter : method.getParameters()) {
            pending.add(parameter.asType());
            addAnnotations(parameter);
        }
    }

    private void addAnnotations(Element element) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (Mirrors.nameOf(mirror.getAnnotationType()).startsWith("dev.fuseline.")) {
                mirror.getElementValues().values().forEach(value -> addValue(new Mark(element, mirror), value));
            }
        }
    }

    private void addValue(Mark mark, AnnotationValue value) {
        if (value.getValue() instanceof List<?> items) {
            items.forEach(item -> addValue(mark, (AnnotationValue) item));
        } else if (value.getValue() instanceof TypeMirror type) {
            pending.add(type);
        } else if ("<error>".equals(value.getValue())) {
            // This string is how compilers show a constant or class that they cannot resolve.
            missing = "a value in @" + mark.name() + " on " + mark.element().getSimpleName();
        }
    }
}
