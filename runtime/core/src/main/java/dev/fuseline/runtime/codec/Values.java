package dev.fuseline.runtime.codec;

/** The checks that generated code makes as it walks a value. */
public final class Values {
    /** How many levels a value of a recursive type may have. It keeps every walk well inside a thread's stack. */
    public static final int MAX_DEPTH = 500;

    private Values() {}

    /** Returns the next depth inside a value of a recursive type. */
    public static int deeper(int depth, String type) {
        if (depth >= MAX_DEPTH) {
            throw new CodecException("A " + type + " contains itself, or is nested more than " + MAX_DEPTH
                    + " levels deep. Break the cycle, keep a long chain in a List, or supply a @CodecFor method.");
        }
        return depth + 1;
    }

    /** Like {@link #deeper} for a walk by schema, which counts every record and not only the recursive ones. */
    static int deeperInStored(int depth) {
        if (depth >= 2 * MAX_DEPTH) {
            throw new CodecException("The stored bytes are damaged: they nest deeper than any value that is written");
        }
        return depth + 1;
    }

    /** Returns what the getter of a final field gave, having checked that it is the field itself and no copy. */
    public static <T> T sameEachTime(T first, T second, String field) {
        if (first != second) {
            throw new CodecException("The getter of the final field '" + field + "' returns a copy or a view, so the"
                    + " field cannot be filled through it. Return the field itself, or remove 'private'.");
        }
        return first;
    }

    /** For a value of a sealed type that has gained a subtype since the pipeline was compiled. */
    public static CodecException unknownVariant(Object value) {
        return new CodecException(
                value.getClass().getName() + " was unknown to the compiler. Compile the pipeline again.");
    }

    /** Refuses an instance of a subclass, whose own fields would be lost. */
    public static void requireExactly(Class<?> declared, Object value) {
        if (value.getClass() != declared) {
            throw new CodecException("A " + value.getClass().getName() + " stands where " + declared.getName()
                    + " is declared, and copying or storing it would lose what the subclass adds."
                    + " Declare a sealed type, or supply a @CodecFor method.");
        }
    }
}
