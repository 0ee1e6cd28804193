package dev.fuseline.kafka;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The topics to read: those named, or else those that match the pattern. */
record Subscription(List<String> names, @Nullable Pattern pattern) {
    boolean includes(String topic) {
        return pattern == null ? names.contains(topic) : pattern.matcher(topic).matches();
    }

    @Override
    public String toString() {
        return pattern != null
                ? "topics matching " + pattern
                : (names.size() == 1 ? "topic " : "topics ") + String.join(", ", names);
    }
}
