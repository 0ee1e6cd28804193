package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a bounded table that operators look values up in. It is read whole at each start and is no part of the graph or
 * of a checkpoint. A {@code Map} parameter with the table's name receives it, unmodifiable.
 *
 * <pre>
 * &#64;SideTable("code") Input&lt;Airline&gt; airlines() { return Csv.read(file); }
 *
 * &#64;Transform
 * String carrier(Flight flight, Map&lt;String, Airline&gt; airlines) { return airlines.get(flight.carrier()).name(); }
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface SideTable {
    /** The path of the field that is the key. Two rows with one key fail the job. */
    String value();

    /** The table's name; the method's name if left out. */
    String name() default "";
}
