package dev.fuseline.runtime.launch;

import dev.fuseline.plan.OptionText;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A constructor parameter marked {@code @Param}. Generated code describes it with one chain of calls. */
public final class Parameter {
    final String name;
    final OptionText.Type type;
    final List<Enum<?>> choices;
    boolean list;
    boolean secret;
    String help = "";

    @Nullable
    String defaultValue;

    private Parameter(String name, OptionText.Type type, List<Enum<?>> choices) {
        this.name = name;
        this.type = type;
        this.choices = choices;
    }

    /** A parameter of any type but an enum, by its name in Java. */
    public static Parameter of(String name, OptionText.Type type) {
        return new Parameter(name, type, List.of());
    }

    /** A parameter that takes one of an enum's constants. */
    public static Parameter ofEnum(String name, Enum<?>[] constants) {
        return new Parameter(name, OptionText.Type.ENUM, List.of(constants));
    }

    /** Makes it a list of such values. */
    public Parameter list() {
        list = true;
        return this;
    }

    /** Sets what {@code --help} says about it. */
    public Parameter help(String text) {
        help = text;
        return this;
    }

    /** Makes it optional; the text is written as on the command line. */
    public Parameter defaultValue(String text) {
        defaultValue = text;
        return this;
    }

    /** Takes it from the environment, and never shows it. */
    public Parameter secret() {
        secret = true;
        return this;
    }

    /** Whether its option means "true" when it stands alone. */
    boolean isFlag() {
        return type == OptionText.Type.BOOLEAN && !list;
    }

    /** Its option, without the dashes. */
    String option() {
        return OptionText.option(name);
    }

    /** The environment variable that holds it if it is secret: {@code apiKey} is "API_KEY". */
    String variable() {
        return option().replace('-', '_').toUpperCase(Locale.ROOT);
    }
}
