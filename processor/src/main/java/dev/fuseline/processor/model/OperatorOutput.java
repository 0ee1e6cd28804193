package dev.fuseline.processor.model;

import javax.lang.model.type.TypeMirror;

/**
 * One output of an operator. Something reads it: late and rejected outputs that nothing reads are not in the model.
 *
 * @param name {@link #MAIN}, or what follows the dot in a {@code from}
 * @param type the records' type; primitive only if every method that emits here emits it unboxed
 * @param timed whether the records carry event time
 */
public record OperatorOutput(String name, Role role, TypeMirror type, boolean timed) {
    /** The name of a main output. */
    public static final String MAIN = "";

    /** Where an output's records come from. */
    public enum Role {
        MAIN,
        SIDE,
        LATE,
        REJECTED
    }

    /** The name by which a {@code from} reads this output of an operator. */
    public String qualifiedName(String operator) {
        return name.isEmpty() ? operator : operator + "." + name;
    }
}
