package dev.fuseline.runtime.launch;

import java.util.ArrayList;
import java.util.List;

/** Writes what {@code --help} prints. */
final class Help {
    private static final int TEXT_COLUMN = 32;
    private static final int WIDTH = 100;

    private final StringBuilder out = new StringBuilder();

    private Help() {}

    static String of(String command, String pipeline, List<Parameter> parameters) {
        List<Parameter> options = new ArrayList<>();
        List<Parameter> secrets = new ArrayList<>();
        Help help = new Help();
        help.out.append("Usage: ").append(command);
        for (Parameter parameter : parameters) {
            (parameter.secret ? secrets : options).add(parameter);
            if (!parameter.secret && isRequired(parameter)) {
                help.out.append(' ').append(synopsis(parameter));
            }
        }
        help.out.append(" [options]\n");
        help.section("Options of " + pipeline, options);
        help.section("Secrets, read from the environment", secrets);
        help.out.append("\nOptions of every job:\n");
        for (Option option : Option.values()) {
            help.entry(synopsis(option), option.help);
        }
        return help.out
                .append("\nResults go to standard output; progress, the summary and errors to standard error.\n")
                .append("Exit status: 0 on success, 1 if the job fails, 2 for wrong usage.\n")
                .toString();
    }

    private void section(String title, List<Parameter> parameters) {
        if (!parameters.isEmpty()) {
            out.append('\n').append(title).append(":\n");
        }
        for (Parameter parameter : parameters) {
            entry(parameter.secret ? parameter.variable() : synopsis(parameter), describe(parameter));
        }
    }

    private static boolean isRequired(Parameter parameter) {
        return parameter.defaultValue == null && !parameter.isFlag();
    }

    private static String describe(Parameter parameter) {
        if (isRequired(parameter)) {
            return parameter.help + " (required)";
        }
        if (parameter.secret || parameter.defaultValue == null || parameter.defaultValue.isEmpty()) {
            return parameter.help;
        }
        return parameter.help + " (default: " + parameter.defaultValue + ")";
    }

    private static String synopsis(Parameter parameter) {
        String value = switch (parameter.type) {
            case BOOLEAN -> "true|false";
            case BYTE, SHORT, INT, LONG -> "N";
            case FLOAT, DOUBLE -> "NUMBER";
            case STRING -> "TEXT";
            case ENUM -> String.join("|", ValueParser.choices(parameter));
            case CHAR, PATH, URI, DURATION -> parameter.type.name();
        };
        return "--" + parameter.option() + (parameter.isFlag() ? "" : " " + value) + (parameter.list ? ",..." : "");
    }

    private static String synopsis(Option option) {
        return "--" + option.key
                + switch (option.arity) {
                    case NONE -> "";
                    case OPTIONAL -> "[=" + option.placeholder + "]";
                    case ONE, MANY -> " " + option.placeholder;
                };
    }

    private void entry(String name, String text) {
        out.append("  ").append(name);
        int column = name.length() + 2;
        boolean first = true;
        for (String word : text.strip().split("\\s+", -1)) {
            if (word.isEmpty()) {
                continue;
            }
            if (first ? column + 2 > TEXT_COLUMN : column + 1 + word.length() > WIDTH) {
                out.append('\n');
                column = 0;
            }
            int gap = Math.max(1, TEXT_COLUMN - column);
            out.append(" ".repeat(gap)).append(word);
            column += gap + word.length();
            first = false;
        }
        out.append('\n');
    }
}
