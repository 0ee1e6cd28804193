package dev.fuseline.runtime.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The checked values of a program's parameters, by their names in Java. */
public final class Arguments {
    private final Map<String, List<Object>> values;

    Arguments(Map<String, List<Object>> values) {
        this.values = values;
    }

    /** The value of a parameter that is not a list; for a primitive, {@code type} is its box. */
    public <T> T get(String name, Class<T> type) {
        return list(name, type).get(0);
    }

    /** The values of a list parameter, unmodifiable. */
    public <T> List<T> list(String name, Class<T> type) {
        List<T> typed = new ArrayList<>();
        for (Object value : Objects.requireNonNull(values.get(name), name)) {
            typed.add(type.cast(value));
        }
        return List.copyOf(typed);
    }
}
