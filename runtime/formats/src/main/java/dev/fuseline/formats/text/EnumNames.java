package dev.fuseline.formats.text;

import dev.fuseline.runtime.binding.RecordType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds an enum constant by its name, or by a {@linkplain Names#loose loose} spelling that only it has. */
final class EnumNames {
    private static final int MOST_LISTED = 12;

    private final List<String> names = new ArrayList<>();
    private final Map<String, Object> exact = new HashMap<>();
    private final Map<String, @Nullable Object> loose = new HashMap<>();

    EnumNames(RecordType<?> type) {
        for (Object constant : type.constants()) {
            String name = ((Enum<?>) constant).name();
            names.add(name);
            exact.put(name, constant);
            String key = Names.loose(name);
            loose.put(key, loose.containsKey(key) ? null : constant);
        }
    }

    @Nullable
    Object find(String name) {
        Object constant = exact.get(name);
        return constant != null ? constant : loose.get(Names.loose(name));
    }

    Object read(String name) {
        Object constant = find(name);
        if (constant == null) {
            String some = String.join(", ", names.subList(0, Math.min(names.size(), MOST_LISTED)));
            throw BadValue.of(name, "is not one of " + some + (names.size() > MOST_LISTED ? ", ..." : ""));
        }
        return constant;
    }
}
