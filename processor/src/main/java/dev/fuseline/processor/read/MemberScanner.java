package dev.fuseline.processor.read;

import dev.fuseline.Chain;
import dev.fuseline.EventTime;
import dev.fuseline.InFlight;
import dev.fuseline.InTimeOrder;
import dev.fuseline.KeyBy;
import dev.fuseline.OnClose;
import dev.fuseline.OnFlush;
import dev.fuseline.OnOpen;
import dev.fuseline.OnTimer;
import dev.fuseline.Parallelism;
import dev.fuseline.Partition;
import dev.fuseline.SideTable;
import dev.fuseline.Sink;
import dev.fuseline.SlotGroup;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Wording;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the annotated methods that a pipeline declares or inherits. */
final class MemberScanner {
    static final List<Class<? extends Annotation>> LIFECYCLE = List.of(OnOpen.class, OnFlush.class, OnClose.class);
    static final List<Class<? extends Annotation>> HINTS = List.of(
            Parallelism.class,
            Chain.class,
            SlotGroup.class,
            KeyBy.class,
            Partition.class,
            Window.class,
            Within.class,
            EventTime.class,
            InFlight.class,
            InTimeOrder.class);
    private static final List<Class<? extends Annotation>> ROLES = List.of(
            Source.class,
            Transform.class,
            Sink.class,
            SideTable.class,
            OnTimer.class,
            OnOpen.class,
            OnFlush.class,
            OnClose.class);

    private final Scope scope;

    MemberScanner(Scope scope) {
        this.scope = scope;
    }

    /** A type after its supertypes, interfaces before classes, so that an override comes after what it overrides. */
    static List<TypeElement> hierarchy(TypeElement type) {
        Set<TypeElement> types = new LinkedHashSet<>();
        addWithSupertypes(type.asType(), types);
        return types.stream()
                .sorted(Comparator.comparing(each -> each.getKind().isClass()))
                .toList();
    }

    private static void addWithSupertypes(TypeMirror type, Set<TypeElement> types) {
        if (type.getKind() == TypeKind.DECLARED && !Mirrors.nameOf(type).startsWith("java.")) {
            TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
            addWithSupertypes(element.getSuperclass(), types);
            element.getInterfaces().forEach(each -> addWithSupertypes(each, types));
            types.add(element);
        }
    }

    static boolean isAnnotated(ExecutableElement method) {
        return !Mark.findAll(method, ROLES).isEmpty()
                || !Mark.findAll(method, HINTS).isEmpty();
    }

    List<Member> scan() {
        List<Member> members = new ArrayList<>();
        for (TypeElement type : hierarchy(scope.pipeline())) {
            boolean inherited = !type.equals(scope.pipeline());
            List<Member> declared = new ArrayList<>();
            for (ExecutableElement method : methodsOf(type, inherited)) {
                boolean annotated = isAnnotated(method);
                override(members, method, annotated);
                if (annotated) {
                    declared.add(new Member(method, method, roleOf(method), inherited));
                }
            }
            members.addAll(declared);
        }
        return members;
    }

    /** Compilers list the methods of a class file in different orders, so inherited ones are sorted. */
    private static List<ExecutableElement> methodsOf(TypeElement type, boolean inherited) {
        List<ExecutableElement> methods = new ArrayList<>(ElementFilter.methodsIn(type.getEnclosedElements()));
        if (inherited) {
            methods.sort(Comparator.comparing(MemberScanner::signature));
        }
        return methods;
    }

    private static String signature(ExecutableElement method) {
        return method.getParameters().stream()
                .map(parameter -> Wording.type(parameter.asType()))
                .collect(Collectors.joining(",", method.getSimpleName() + "(", ")"));
    }

    /** An annotated override replaces what it overrides; any other takes over its annotations. */
    private void override(List<Member> inherited, ExecutableElement method, boolean annotated) {
        for (int i = inherited.size() - 1; i >= 0; i--) {
            Member member = inherited.get(i);
            if (member.element().getSimpleName().equals(method.getSimpleName())
                    && scope.mirrors().elements().overrides(method, member.element(), scope.pipeline())) {
                if (annotated) {
                    inherited.remove(i);
                } else {
                    inherited.set(i, new Member(member.element(), method, member.role(), true));
                }
            }
        }
    }

    private @Nullable Mark roleOf(ExecutableElement method) {
        List<Mark> roles = Mark.findAll(method, ROLES);
        if (roles.size() > 1 && Mark.findAll(method, LIFECYCLE).size() < roles.size()) {
            String name = method.getSimpleName() + "()";
            scope.report(
                    roles.get(1).site(),
                    Message.TWO_ROLES,
                    name,
                    roles.get(0).name(),
                    roles.get(1).name());
        }
        return roles.isEmpty() ? null : roles.get(0);
    }
}
