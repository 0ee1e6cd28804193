package dev.fuseline.processor.message;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Reports the mistakes of one pipeline and counts them. */
public final class Reporter {
    private final Messager messager;
    private final TypeElement pipeline;
    private final Predicate<Element> isBeingCompiled;
    private final Set<Object> causes = new HashSet<>();
    private int errors;

    public Reporter(Messager messager, TypeElement pipeline, Predicate<Element> isBeingCompiled) {
        this.messager = messager;
        this.pipeline = pipeline;
        this.isBeingCompiled = isBeingCompiled;
    }

    public void report(Element element, Message message, Object... arguments) {
        report(Site.of(element), message, arguments);
    }

    /** Points at the site or, if that is in a class file, at the pipeline with a line that names the site. */
    public void report(Site site, Message message, Object... arguments) {
        if (message.severity() == Diagnostic.Kind.ERROR) {
            errors++;
        }
        String text = message.text(arguments);
        if (!isBeingCompiled.test(site.element())) {
            messager.printMessage(
                    message.severity(), text + "\nThis is in " + describe(site.element()) + ".", pipeline);
            return;
        }
        if (!isOwn(site.element())) {
            text += "\nThis is used by the pipeline " + pipeline.getSimpleName() + ".";
        }
        if (site.annotation() == null) {
            messager.printMessage(message.severity(), text, site.element());
        } else if (site.value() == null) {
            messager.printMessage(message.severity(), text, site.element(), site.annotation());
        } else {
            messager.printMessage(message.severity(), text, site.element(), site.annotation(), site.value());
        }
    }

    /** Reports a mistake that may show in many places only where it shows first. It counts each time. */
    public void reportOnce(Object cause, Site site, Message message, Object... arguments) {
        if (causes.add(cause)) {
            report(site, message, arguments);
        } else {
            errors++;
        }
    }

    /** How many errors there have been; a stage compares two readings to learn whether its part was clean. */
    public int errors() {
        return errors;
    }

    /** False for what comes from a class file. */
    public boolean isBeingCompiled(Element element) {
        return isBeingCompiled.test(element);
    }

    /** Whether the element is the pipeline or is declared inside it. */
    public boolean isOwn(Element element) {
        return element.equals(pipeline)
                || (element.getEnclosingElement() != null && isOwn(element.getEnclosingElement()));
    }

    private static String describe(Element element) {
        if (element instanceof TypeElement type) {
            return type.getQualifiedName().toString();
        }
        String owner = describe(Objects.requireNonNull(element.getEnclosingElement()));
        return switch (element.getKind()) {
            case PARAMETER -> owner;
            case METHOD -> owner + "." + element.getSimpleName() + "()";
            default -> owner + "." + element.getSimpleName();
        };
    }
}
