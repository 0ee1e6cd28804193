package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a constructor parameter an option of the generated {@code main}: {@code maxPrice} becomes {@code --max-price}.
 * It may be a primitive or its box, a {@code String}, {@code Path}, {@code URI}, {@code Duration}, an enum, or a {@code
 * List} of those. A pipeline with any other constructor parameter is for embedding, and gets no {@code main}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Param {
    /** What {@code --help} says about the option. */
    String help() default "";

    /**
     * The value when the option is absent, written as on the command line. If left out the option is required, except
     * that a boolean is false.
     */
    String defaultValue() default "";

    /** Whether the value comes from the environment ({@code apiKey} from {@code API_KEY}) and is never shown. */
    boolean secret() default false;
}
