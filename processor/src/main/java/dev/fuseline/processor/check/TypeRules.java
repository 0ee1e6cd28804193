package dev.fuseline.processor.check;

import dev.fuseline.Accumulator;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.read.Text;
import dev.fuseline.processor.types.FieldPath;
import dev.fuseline.processor.types.PathLookup;
import dev.fuseline.processor.types.TypeCatalog;
import dev.fuseline.processor.types.TypeProblem;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Holds types to what their use demands. One cause is reported once, however many uses it spoils. */
public final class TypeRules {
    private final Scope scope;
    private final TypeCatalog catalog;

    public TypeRules(Scope scope) {
        this.scope = scope;
        this.catalog = scope.catalog();
    }

    /** Returns null after reporting that the type has no such path. */
    @Nullable
    FieldPath path(TypeMirror type, Text text) {
        PathLookup lookup = catalog.path(type, text.value());
        if (lookup instanceof PathLookup.Unknown unknown) {
            scope.report(
                    text.site(),
                    unknown.known().isEmpty() ? Message.NO_FIELDS : Message.UNKNOWN_FIELD,
                    Wording.type(unknown.owner()),
                    unknown.step(),
                    Wording.suggestion(unknown.step(), unknown.known()),
                    Wording.list(unknown.known()));
            return null;
        }
        for (int dot = text.value().indexOf('.'); dot >= 0; dot = text.value().indexOf('.', dot + 1)) {
            FieldPath step = ((PathLookup.Found) catalog.path(type, text.value().substring(0, dot))).path();
            scope.requireVisible(step.type(), text.site());
        }
        return ((PathLookup.Found) lookup).path();
    }

    /** Returns null after reporting that the type has no such path, or that it leads to no key. */
    @Nullable
    FieldPath key(TypeMirror type, Text text) {
        FieldPath path = path(type, text);
        return path != null && requireKey(path.type(), text.site(), "a key") ? path : null;
    }

    boolean requireKey(TypeMirror type, Site site, String use) {
        return require(catalog.keyProblem(type), Message.UNSTABLE_KEY, type, site, use);
    }

    /** The reason completes "needs a codec, because". */
    public boolean requireCodec(TypeMirror type, Site site, String reason) {
        return require(catalog.codecProblem(type), Message.MISSING_CODEC, type, site, reason);
    }

    boolean requireCopy(TypeMirror type, Site site) {
        return require(
                catalog.copyProblem(type),
                Message.MISSING_CODEC,
                type,
                site,
                "a value that can change is copied when it is emitted");
    }

    void requireState(TypeMirror type, Site site, String use) {
        Optional<TypeProblem> problem = catalog.stateProblem(type);
        if (problem.isPresent() && isOwnClass(type) && !canBeMade((TypeElement) ((DeclaredType) type).asElement())) {
            scope.reporter().reportOnce(Mirrors.nameOf(type), site, Message.STATE_CLASS, Wording.type(type), use);
        } else {
            require(problem, Message.BAD_STATE, type, site, use);
        }
    }

    /** Whether the fix is to change the class, rather than to wrap it. */
    private boolean isOwnClass(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && !Mirrors.nameOf(type).startsWith("java.")
                && (((DeclaredType) type).asElement().getKind() == ElementKind.CLASS
                        || scope.mirrors().extendsType(type, Accumulator.class));
    }

    private boolean canBeMade(TypeElement type) {
        return type.getKind() == ElementKind.CLASS
                && !type.getModifiers().contains(Modifier.ABSTRACT)
                && (!type.getNestingKind().isNested() || type.getModifiers().contains(Modifier.STATIC))
                && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .anyMatch(constructor -> constructor.getParameters().isEmpty()
                                && constructor.getThrownTypes().isEmpty()
                                && scope.mirrors().whyHidden(constructor) == null);
    }

    private boolean require(Optional<TypeProblem> found, Message message, TypeMirror type, Site site, String use) {
        found.ifPresent(problem -> {
            // The field at fault is the same whichever record holds it.
            String field = problem.path().substring(problem.path().lastIndexOf('.') + 1);
            scope.reporter()
                    .reportOnce(
                            List.of(field, problem.reason()),
                            site,
                            message,
                            Wording.type(type),
                            use,
                            problem.message());
        });
        return found.isEmpty();
    }
}
