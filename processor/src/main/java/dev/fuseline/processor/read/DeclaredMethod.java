package dev.fuseline.processor.read;

import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** An annotated method whose signature fits its annotation. The types are those of a {@link Call}. */
public record DeclaredMethod(
        ExecutableElement element,
        Call.Returns returns,
        TypeMirror returnType,
        TypeMirror valueType,
        List<DeclaredParameter> parameters) {

    public String name() {
        return element.getSimpleName().toString();
    }

    public Site site() {
        return Site.of(element);
    }

    public List<DeclaredParameter> parameters(DeclaredParameter.Role role) {
        return parameters.stream().filter(parameter -> parameter.role() == role).toList();
    }

    public @Nullable DeclaredParameter first(DeclaredParameter.Role role) {
        return parameters.stream()
                .filter(parameter -> parameter.role() == role)
                .findFirst()
                .orElse(null);
    }

    /** Whether the return value decides what goes to the main output. */
    public boolean emitsByReturning() {
        return returns != Call.Returns.VOID && returns != Call.Returns.MORE && returns != Call.Returns.OUTPUT;
    }

    public boolean isAsync() {
        return returns == Call.Returns.STAGE
                || returns == Call.Returns.STAGE_OF_NULLABLE
                || returns == Call.Returns.STAGE_OF_OPTIONAL;
    }

    /** This method with one parameter taken for the record, whatever its type suggested. */
    public DeclaredMethod withRecord(DeclaredParameter record) {
        List<DeclaredParameter> changed = new ArrayList<>(parameters);
        changed.set(
                parameters.indexOf(record),
                new DeclaredParameter(
                        record.element(), record.type(), DeclaredParameter.Role.RECORD, null, record.nullable()));
        return new DeclaredMethod(element, returns, returnType, valueType, List.copyOf(changed));
    }

    public Call toCall(List<Argument> arguments) {
        return new Call(element, returns, returnType, valueType, arguments);
    }
}
