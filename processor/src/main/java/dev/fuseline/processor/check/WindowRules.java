package dev.fuseline.processor.check;

import dev.fuseline.plan.DurationRange;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.DurationSpec;
import dev.fuseline.processor.model.WindowSpec;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Scope;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @Window}. */
final class WindowRules {
    private static final List<String> KINDS = List.of("size", "gap", "count", "untilEnd");

    private final Scope scope;
    private final Values values;
    private final String operator;
    private final Mark window;

    private WindowRules(Scope scope, Values values, String operator, Mark window) {
        this.scope = scope;
        this.values = values;
        this.operator = operator;
        this.window = window;
    }

    /** Returns null after reporting that the window is of no one kind. */
    static @Nullable WindowSpec read(Scope scope, Values values, String operator, Mark window) {
        return new WindowRules(scope, values, operator, window).read();
    }

    private @Nullable WindowSpec read() {
        List<String> kinds = KINDS.stream().filter(this::isSet).toList();
        if (kinds.size() != 1) {
            Site site = kinds.isEmpty() ? window.site() : window.site(kinds.get(1));
            scope.report(site, Message.WINDOW_KIND, kinds.isEmpty() ? "no extent" : String.join(" and ", kinds));
            return null;
        }
        String kind = kinds.get(0);
        if (kind.equals("size")) {
            return sliding();
        }
        refuse(kind, "slide", "offset", "zone");
        if (kind.equals("gap")) {
            return new WindowSpec.Session(
                    values.duration(window, "gap", operator, DurationRange.POSITIVE), isSet("clock"));
        }
        refuse(kind, "clock");
        if (kind.equals("untilEnd")) {
            return new WindowSpec.UntilEnd();
        }
        long count = window.number("count", 0);
        if (count < 1) {
            scope.report(window.site("count"), Message.BAD_NUMBER, "The window's count", count, "1 or more");
        }
        return new WindowSpec.Counted(count);
    }

    private WindowSpec sliding() {
        String zone = values.zone(window);
        if (zone != null) {
            refuse("zone", "offset");
        }
        DurationRange range = zone == null ? DurationRange.POSITIVE : DurationRange.WHOLE_DAYS;
        DurationSpec size = values.duration(window, "size", operator, range);
        return new WindowSpec.Sliding(
                size,
                Objects.requireNonNullElse(values.optionalDuration(window, "slide", operator, range), size),
                Objects.requireNonNullElse(
                        values.optionalDuration(window, "offset", operator, DurationRange.ANY), DurationSpec.ZERO),
                zone,
                isSet("clock"));
    }

    private void refuse(String beside, String... members) {
        for (String member : members) {
            if (isSet(member)) {
                scope.report(window.site(member), Message.WINDOW_OPTION, member, beside);
            }
        }
    }

    private boolean isSet(String member) {
        return window.flag(member, !window.text(member).value().isEmpty());
    }
}
