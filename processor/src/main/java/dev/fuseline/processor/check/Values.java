package dev.fuseline.processor.check;

import dev.fuseline.plan.DurationRange;
import dev.fuseline.plan.OptionText;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.DurationSpec;
import dev.fuseline.processor.model.LaunchSpec;
import dev.fuseline.processor.read.DeclaredPipeline;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.read.Text;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads durations and zones in annotations. After a mistake it returns a harmless value, so that checking goes on. */
final class Values {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{(.*)}");
    private static final DurationSpec HARMLESS = new DurationSpec.Literal(86_400_000);

    private final Scope scope;
    private final DeclaredPipeline declared;
    private final Map<String, List<LaunchSpec.Use>> uses = new LinkedHashMap<>();

    Values(Scope scope, DeclaredPipeline declared) {
        this.scope = scope;
        this.declared = declared;
    }

    /** Returns null if the member is left out. */
    @Nullable
    DurationSpec optionalDuration(Mark mark, String member, String operator, DurationRange range) {
        return mark.text(member).value().isEmpty() ? null : duration(mark, member, operator, range);
    }

    DurationSpec duration(Mark mark, String member, String operator, DurationRange range) {
        Text text = mark.text(member);
        String place = "the " + member + " of " + operator;
        Matcher reference = REFERENCE.matcher(text.value());
        if (reference.matches()) {
            return parameter(reference.group(1), text, new LaunchSpec.Use(place, range));
        }
        Duration duration = OptionText.duration(text.value());
        if (duration == null) {
            scope.report(text.site(), Message.BAD_DURATION, text.value());
            return HARMLESS;
        }
        String expected = range.violation(duration);
        if (expected != null) {
            scope.report(text.site(), Message.DURATION_RANGE, text.value(), place, expected);
            return HARMLESS;
        }
        return new DurationSpec.Literal(duration.toMillis());
    }

    /** The zone's id, or null if it is left out. */
    @Nullable
    String zone(Mark mark) {
        Text text = mark.text("zone");
        try {
            return text.value().isEmpty() ? null : ZoneId.of(text.value()).getId();
        } catch (DateTimeException e) {
            String suggestion = Wording.suggestion(text.value(), new TreeSet<>(ZoneId.getAvailableZoneIds()));
            scope.report(text.site(), Message.BAD_ZONE, text.value(), suggestion);
            return "UTC";
        }
    }

    List<LaunchSpec.NamedDuration> namedDurations() {
        return uses.entrySet().stream()
                .map(entry -> new LaunchSpec.NamedDuration(
                        entry.getKey(), holder(entry.getKey()), List.copyOf(entry.getValue())))
                .toList();
    }

    private DurationSpec parameter(String name, Text text, LaunchSpec.Use use) {
        List<String> known = durationParameters();
        if (!known.contains(name)) {
            scope.report(
                    text.site(),
                    Message.UNKNOWN_PARAM,
                    text.value(),
                    scope.pipelineName(),
                    Wording.suggestion(name, known),
                    name);
            return HARMLESS;
        }
        uses.computeIfAbsent(name, unused -> new ArrayList<>()).add(use);
        return new DurationSpec.Parameter(name);
    }

    private List<String> durationParameters() {
        ExecutableElement main = declared.constructor();
        return (main == null ? ElementFilter.constructorsIn(scope.pipeline().getEnclosedElements()) : List.of(main))
                .stream()
                        .flatMap(constructor -> constructor.getParameters().stream())
                        .filter(parameter -> Mirrors.is(parameter.asType(), Duration.class))
                        .map(parameter -> parameter.getSimpleName().toString())
                        .toList();
    }

    /** An accessor of this name that generated code can call, else a field of this name, else null. */
    private @Nullable Element holder(String name) {
        List<Element> members = scope.mirrors().elements().getAllMembers(scope.pipeline()).stream()
                .filter(member -> member.getSimpleName().contentEquals(name)
                        && !member.getModifiers().contains(Modifier.STATIC))
                .collect(Collectors.toList());
        for (ExecutableElement method : ElementFilter.methodsIn(members)) {
            if (method.getParameters().isEmpty()
                    && method.getThrownTypes().isEmpty()
                    && Mirrors.is(method.getReturnType(), Duration.class)
                    && scope.mirrors().whyHidden(method) == null) {
                return method;
            }
        }
        return ElementFilter.fieldsIn(members).stream()
                .filter(field -> Mirrors.is(field.asType(), Duration.class))
                .filter(field -> scope.pipeline().equals(field.getEnclosingElement())
                        || scope.mirrors().whyHidden(field) == null)
                .findFirst()
                .orElse(null);
    }
}
