package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.spi.JobDefinition;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A program with the values of its options, in a form that can travel to another JVM. It never holds a secret. */
public final class BoundProgram implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String className;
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

    /** The binary name of the generated {@link Program}. */
    public String className() {
        return className;
    }

    /**
     * Makes the job in this JVM, with the secrets of this JVM's environment.
     *
     * @throws IllegalArgumentException if a secret is not set here
     */
    public JobDefinition define(ClassLoader loader) {
        try {
            Class<? extends Program> type =
                    Class.forName(className, true, loader).asSubclass(Program.class);
            return define(type.getConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot load " + className + ". Is it in the job's jar?", e);
        }
    }

    /** Checks every value and makes the job. */
    JobDefinition define(Program program) {
        Map<String, List<Object>> values = new HashMap<>();
        List<String> faults = new ArrayList<>();
        for (Parameter parameter : program.parameters()) {
            try {
                values.put(parameter.name, ValueParser.parseAll(parameter, setting(parameter)));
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
