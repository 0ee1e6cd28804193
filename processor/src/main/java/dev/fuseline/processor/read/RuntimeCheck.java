package dev.fuseline.processor.read;

import dev.fuseline.plan.Version;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Reporter;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Checks that the runtime which generated code calls is on the path, and of the processor's own release. */
public final class RuntimeCheck {
    private RuntimeCheck() {}

    /** Returns false after reporting why no generated code could be compiled. */
    public static boolean passes(Elements elements, TypeElement pipeline, Reporter reporter) {
        TypeElement version = elements.getTypeElement(Version.class.getName());
        if (version == null || elements.getTypeElement("dev.fuseline.runtime.Job") == null) {
            reporter.report(pipeline, Message.MISSING_RUNTIME, pipeline.getSimpleName());
            return false;
        }
        for (VariableElement field : ElementFilter.fieldsIn(version.getEnclosedElements())) {
            if (field.getSimpleName().contentEquals("CURRENT") && !Version.CURRENT.equals(field.getConstantValue())) {
                reporter.report(
                        pipeline, Message.OTHER_RUNTIME, Version.CURRENT, String.valueOf(field.getConstantValue()));
                return false;
            }
        }
        return true;
    }
}
