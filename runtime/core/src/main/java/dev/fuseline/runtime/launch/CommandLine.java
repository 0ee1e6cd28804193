package dev.fuseline.runtime.launch;

import dev.fuseline.plan.Spelling;
import dev.fuseline.runtime.launch.Option.Arity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sorts the words of a command line, and the properties of its configuration file, by option. */
final class CommandLine {
    private final Map<String, Arity> arities = new LinkedHashMap<>();
    private final Map<String, Parameter> secrets = new HashMap<>();
    private final Map<String, Setting> settings = new HashMap<>();

    private CommandLine(List<Parameter> parameters) {
        for (Parameter parameter : parameters) {
            if (parameter.secret) {
                secrets.put(parameter.option(), parameter);
            } else {
                Arity single = parameter.isFlag() ? Arity.NONE : Arity.ONE;
                arities.put(parameter.option(), parameter.list ? Arity.MANY : single);
            }
        }
        for (Option option : Option.values()) {
            arities.put(option.key, option.arity);
        }
    }

    /** The settings by option, without the dashes. The command line wins over the file. */
    static Map<String, Setting> parse(List<Parameter> parameters, String[] args) {
        CommandLine line = new CommandLine(parameters);
        int next = 0;
        while (next < args.length) {
            next = line.readOption(args, next);
        }
        Setting config = line.settings.get(Option.CONFIG.key);
        if (config != null) {
            line.readConfiguration(ValueParser.path(config));
        }
        return line.settings;
    }

    /** Reads the option at {@code start} with its values, and returns the index of the next. */
    private int readOption(String[] args, int start) {
        String word = args[start];
        if (!word.startsWith("--")) {
            throw new UsageException("\"" + word + "\" belongs to no option. Options start with two dashes"
                    + (start > 0 ? "; quote a value that holds spaces or wildcards." : "."));
        }
        int equals = word.indexOf('=');
        String key = word.substring(2, equals < 0 ? word.length() : equals);
        Arity arity = arity(key, "--", "");
        List<String> texts = new ArrayList<>();
        Setting earlier = settings.get(key);
        if (earlier != null) {
            if (arity != Arity.MANY) {
                throw new UsageException("--" + key + " is given twice.");
            }
            texts.addAll(earlier.texts());
        }
        int before = texts.size();
        if (equals >= 0) {
            texts.add(word.substring(equals + 1));
        }
        int next = start + 1;
        while (next < args.length && !args[next].startsWith("--") && takes(arity, texts.size(), args[next])) {
            texts.add(args[next++]);
        }
        if (texts.size() == before && (arity == Arity.ONE || arity == Arity.MANY)) {
            throw new UsageException("--" + key + " needs a value.");
        }
        settings.put(key, new Setting("--" + key, List.copyOf(texts), false));
        return next;
    }

    private static boolean takes(Arity arity, int taken, String word) {
        return arity == Arity.MANY || (taken == 0 && (arity != Arity.NONE || ValueParser.truth(word) != null));
    }

    private void readConfiguration(Path file) {
        for (Map.Entry<String, String> property : ConfigurationFile.read(file).entrySet()) {
            String key = property.getKey();
            Arity arity = arity(key, "", " in " + file);
            for (Option option : Option.values()) {
                if (option.isCommand() && option.key.equals(key)) {
                    throw new UsageException(
                            file + " cannot hold " + key + ": give --" + key + " on the command line.");
                }
            }
            // Properties keeps the spaces after a value, which nobody can see in an editor.
            String written = property.getValue();
            String text = written.isBlank() ? written : written.strip();
            boolean alone = text.isEmpty() && (arity == Arity.NONE || arity == Arity.OPTIONAL);
            settings.putIfAbsent(key, new Setting(key + " in " + file, alone ? List.of() : List.of(text), true));
        }
    }

    private Arity arity(String key, String dashes, String where) {
        Arity arity = arities.get(key);
        if (arity != null) {
            return arity;
        }
        Parameter secret = secrets.get(key);
        if (secret != null) {
            throw new UsageException(dashes + key + where + " is a secret. Set the environment variable "
                    + secret.variable() + " instead.");
        }
        String nearest = Spelling.nearest(key, arities.keySet());
        String shown = key.length() > 60 ? key.substring(0, 60) + "..." : key;
        throw new UsageException("Unknown option " + dashes + shown + where + "."
                + (nearest == null ? "" : " Did you mean " + dashes + nearest + "?"));
    }
}
