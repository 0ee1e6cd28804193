package dev.fuseline.runtime.binding;

import org.jspecify.annotations.Nullable;

/** One field of a {@link Kind#RECORD}. */
public final class Field {
    /** How a field is declared. */
    public enum Presence {
        /** A primitive. A {@link Row} holds it unboxed. */
        PRIMITIVE,
        /** A reference marked with an annotation named {@code Nullable}. */
        NULLABLE,
        /** Any other reference. */
        PLAIN
    }

    private final int index;
    private final String javaName;
    private final @Nullable String givenName;
    private final RecordType<?> type;
    private final Presence presence;

    public Field(int index, String javaName, @Nullable String givenName, RecordType<?> type, Presence presence) {
        this.index = index;
        this.javaName = javaName;
        this.givenName = givenName;
        this.type = type;
        this.presence = presence;
    }

    /** The field's place in {@link RecordType#fields} and in a {@link Row}. */
    public int index() {
        return index;
    }

    /** The name of the column or property: what {@code @Name} says, else the Java name. */
    public String name() {
        return givenName != null ? givenName : javaName;
    }

    public String javaName() {
        return javaName;
    }

    /** Whether {@code @Name} gives the name. */
    public boolean isRenamed() {
        return givenName != null;
    }

    public RecordType<?> type() {
        return type;
    }

    /** Whether a {@link Row} holds the value unboxed; if not, it holds an object, boxes included. */
    public boolean isPrimitive() {
        return presence == Presence.PRIMITIVE;
    }

    /** Whether the field carries an annotation named {@code Nullable}. */
    public boolean isNullable() {
        return presence == Presence.NULLABLE;
    }

    @Override
    public String toString() {
        return javaName;
    }
}
