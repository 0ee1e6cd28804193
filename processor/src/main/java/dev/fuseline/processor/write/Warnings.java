package dev.fuseline.processor.write;

import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.LifecycleCalls;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.PipelineModel;
import dev.fuseline.processor.model.SideTableSpec;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.read.Scope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Finds the warnings that generated code earns merely by naming what the user declared. */
final class Warnings {
    private Warnings() {}

    /** Their names for {@code @SuppressWarnings}. None of them could hide a fault of the writers. */
    static Set<String> foreseen(Scope scope, PipelineModel model) {
        Set<String> warnings = new TreeSet<>();
        ModuleElement module = scope.mirrors().elements().getModuleOf(model.type());
        if (module != null && !module.isUnnamed()) {
            // A module may export the pipeline's package without passing on the runtime.
            warnings.add("exports");
        }
        Set<Element> named = new HashSet<>();
        Deque<Element> pending = new ArrayDeque<>(List.of(model.type()));
        Stream.concat(
                        model.operators().stream().flatMap(Warnings::calls),
                        model.sideTables().stream().map(SideTableSpec::call))
                .forEach(call -> pending.add(call.method()));
        Optional.ofNullable(model.launch().constructor()).ifPresent(pending::add);
        while (!pending.isEmpty()) {
            Element element = pending.remove();
            if (named.add(element)) {
                if (scope.mirrors().elements().isDeprecated(element)) {
                    warnings.addAll(List.of("deprecation", "removal"));
                }

                pending.addAll(
                        reachedFrom(element, model.type(), scope.mirrors().elements()));
            }
        }
        return warnings;
    }

    private static Stream<Call> calls(Operator operator) {
        LifecycleCalls lifecycle = operator.lifecycle();
        return Stream.of(operator.calls(), lifecycle.open(), lifecycle.flush(), lifecycle.close())
                .flatMap(List::stream);
    }

    private static List<Element> reachedFrom(Element element, TypeElement pipeline, Elements elements) {
        List<Element> reached = new ArrayList<>();
        List<TypeMirror> types = new ArrayList<>();
        if (element instanceof TypeElement type) {
            if (type.getEnclosingElement() instanceof TypeElement outer) {
                reached.add(outer);
            }
            if (!type.equals(pipeline) && !type.getQualifiedName().toString().startsWith("java.")) {
                reached.addAll(ElementFilter.fieldsIn(type.getEnclosedElements()));
                // Any constructor, getter or setter may be called.
                type.getEnclosedElements().stream()
                        .filter(member -> member instanceof ExecutableElement && elements.isDeprecated(member))
                        .forEach(reached::add);
                types.add(type.getSuperclass());
                types.addAll(type.getPermittedSubclasses());
            }
        } else if (element instanceof ExecutableElement method) {
            types.add(method.getReturnType());
            method.getParameters().forEach(parameter -> types.add(parameter.asType()));
        } else {
            types.add(element.asType());
        }
        types.stream()
                .flatMap(type -> Mirrors.classesIn(type).stream())
                .filter(type -> type.getKind() == TypeKind.DECLARED
                        && !Mirrors.nameOf(type).startsWith("dev.fuseline.io."))
                .forEach(type -> reached.add(type.asElement()));
        return reached;
    }
}
