package dev.fuseline.processor.read;

import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Reporter;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.types.TypeCatalog;
import java.util.Objects;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** What every stage needs while it works on one pipeline. */
public record Scope(TypeElement pipeline, Mirrors mirrors, TypeCatalog catalog, Reporter reporter, Filer filer) {
    public String pipelineName() {
        return pipeline.getSimpleName().toString();
    }

    public void report(Site site, Message message, Object... arguments) {
        reporter.report(site, message, arguments);
    }

    public int errors() {
        return reporter.errors();
    }

    /** Reports a class within the type that generated code could not name. */
    public void requireVisible(TypeMirror type, Site use) {
        Element hidden = mirrors.hiddenPart(type);
        if (hidden != null) {
            Site site = hidden.getModifiers().contains(Modifier.PRIVATE) ? Site.of(hidden) : use;
            String why = Objects.requireNonNull(mirrors.whyHidden(hidden));
            reporter.reportOnce(hidden, site, Message.UNREACHABLE_TYPE, hidden.getSimpleName(), why);
        }
    }
}
