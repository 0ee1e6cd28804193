package dev.fuseline.runtime.launch;

import dev.fuseline.plan.OptionText;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Hides the values of secret parameters in text that is about to be shown, such as a driver's error message. */
final class Secrets implements UnaryOperator<String> {
    private static final String MASK = "*****";

    private final List<String> values = new ArrayList<>();

    Secrets(List<Parameter> parameters) {
        for (Parameter parameter : parameters) {
            String value = parameter.secret ? System.getenv(parameter.variable()) : null;
            if (value != null) {
                add(value);
                for (String element : parameter.list ? OptionText.splitList(value) : List.<String>of()) {
                    add(element);
                }
            }
        }
    }

    @Override
    public String apply(String text) {
        String masked = text;
        for (String value : values) {
            masked = masked.replace(value, MASK);
        }
        return masked;
    }

    /** Keeps the longest first, so that a secret inside another leaves no part of the outer one showing. */
    private void add(String value) {
        for (String form : List.of(value.strip(), URLEncoder.encode(value.strip(), StandardCharsets.UTF_8))) {
            int place = 0;
            while (place < values.size() && values.get(place).length() > form.length()) {
                place++;
            }
            if (!form.isEmpty()) {
                values.add(place, form);
            }
        }
    }
}
