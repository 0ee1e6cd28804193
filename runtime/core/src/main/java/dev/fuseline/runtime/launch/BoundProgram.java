package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.spi.JobDefinition;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A program with the values of its options, in a form that can travel to another JVM. It never holds a secret. */
public final class BoundProgram implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String className;
    private final String workingDirectory = System.getProperty("user.dir");
    private final HashMap<String, Setting> settings = new HashMap<>();

    BoundProgram(Program program, Map<String, Setting> given) {
        className = program.getClass().getName();
        for (Parameter parameter : program.parameters()) {
            Setting setting = given.get(parameter.option());
            if (setting != null) {
                settings.put(parameter.option(), setting);
            }
        }
    }

    /**
     * Makes the job in this JVM, with the secrets of this JVM's environment. Relative paths start from the working
     * directory of the launch.
     *
     * @throws IllegalArgumentException if a secret is not set here
     */
    public JobDefinition define(ClassLoader loader) {
        return define(load(loader), true);
    }

    /** Hides the values that the program's secrets have in this JVM. */
    public String mask(String text, ClassLoader loader) {
        return new Secrets(load(loader).parameters()).apply(text);
    }

    /** Checks every value and makes the job. */
    JobDefinition define(Program program) {
        return define(program, false);
    }

    private Program load(ClassLoader loader) {
        try {
            return Class.forName(className, true, loader)
                    .asSubclass(Program.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot load " + className + ". Is it in the job's jar?", e);
        }
    }

    private JobDefinition define(Program program, boolean absolutePaths) {
        Map<String, List<Object>> values = new HashMap<>();
        List<String> faults = new ArrayList<>();
        for (Parameter parameter : program.parameters()) {
            try {
                List<Object> parsed = ValueParser.parseAll(parameter, setting(parameter));
                if (absolutePaths) {
                    parsed.replaceAll(value -> value instanceof Path path
                            ? Path.of(workingDirectory).resolve(path)
                            : value);
                }
                values.put(parameter.name, parsed);
            } catch (UsageException e) {
                faults.add(Objects.requireNonNull(e.getMessage()));
            }
        }
        if (!faults.isEmpty()) {
            throw new UsageException(String.join("\n", faults));
        }
        try {
            return program.define(new Arguments(values));
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    private Setting setting(Parameter parameter) {
        String place =
                parameter.secret ? "The environment variable " + parameter.variable() : "--" + parameter.option();
        if (parameter.secret) {
            String secret = System.getenv(parameter.variable());
            if (secret != null) {
                return new Setting(place, List.of(secret), false);
            }
        }
        Setting given = settings.get(parameter.option());
        if (given != null) {
            return given;
        }
        if (parameter.defaultValue != null) {
            return new Setting("The default of " + parameter.name, List.of(parameter.defaultValue), false);
        }
        if (parameter.isFlag()) {
            return new Setting(place, List.of("false"), false);
        }
        throw new UsageException(place + " is required" + (parameter.help.isEmpty() ? "." : ": " + parameter.help));
    }
}
