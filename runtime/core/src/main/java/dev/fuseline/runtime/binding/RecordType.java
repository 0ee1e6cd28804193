package dev.fuseline.runtime.binding;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a connector knows of the type it reads or writes. The processor generates it from the connector method's
 * signature, so it needs no class token and no reflection. Instances are safe to share between threads.
 *
 * <p>{@link #kind} says which of the other methods apply; the rest throw {@link UnsupportedOperationException}. A
 * recursive type leads back to the same instance.
 *
 * <pre>{@code
 * Row row = type.newRow();               // once
 * row.setObject(0, "ada");               // for each record
 * row.setLong(1, 36);
 * Person person = type.build(row);
 * }</pre>
 *
 * @param <T> the type described, boxed if it is primitive
 */
public class RecordType<T> {
    private final Kind kind;
    private final String name;
    private final Class<?> javaClass;
    private final boolean immutable;

    // Racy but safe: every thread computes an equal, immutable list.
    private @Nullable List<Field> fields;

    protected RecordType(Kind kind, String name, Class<?> javaClass, boolean immutable) {
        this.kind = kind;
        this.name = name;
        this.javaClass = javaClass;
        this.immutable = immutable;
    }

    /** Describes an immutable type that has no parts, such as {@code scalar(Kind.STRING, String.class)}. */
    public static <T> RecordType<T> scalar(Kind kind, Class<T> type) {
        return new RecordType<>(kind, type.getSimpleName(), type, true);
    }

    /** Describes a type of {@link Kind#OTHER} that has no codec. */
    public static <T> RecordType<T> other(String name, Class<?> javaClass, boolean immutable) {
        return new RecordType<>(Kind.OTHER, name, javaClass, immutable);
    }

    public final Kind kind() {
        return kind;
    }

    /** The type as its author would write it, such as {@code List<Order>}. */
    public final String name() {
        return name;
    }

    /** The erased class; the box of a primitive. */
    public final Class<?> javaClass() {
        return javaClass;
    }

    /** Whether values are deeply immutable, and so may be kept without a {@link #copy}. */
    public final boolean isImmutable() {
        return immutable;
    }

    /** Whether {@link #copy} works: the type is immutable, or Fuseline knows all of its parts. */
    public boolean canCopy() {
        return immutable;
    }

    /** Returns a value that shares nothing mutable with {@code value}: the value itself if it is immutable. */
    public T copy(T value) {
        if (!immutable) {
            throw unsupported("codec to copy it with");
        }
        return value;
    }

    /** The fields of a {@link Kind#RECORD}, as declared; empty for other kinds. */
    public final List<Field> fields() {
        List<Field> known = fields;
        if (known == null) {
            known = List.of(describeFields());
            fields = known;
        }
        return known;
    }

    protected Field[] describeFields() {
        return new Field[0];
    }

    public final Row newRow() {
        return new Row(fields().size());
    }

    /** Makes a {@link Kind#RECORD} from a row, which stays as it is. What the user's constructor throws comes through. */
    public T build(Row row) {
        throw unsupported("fields");
    }

    /** Sets every field of {@code row} from a {@link Kind#RECORD}. */
    public void spread(T value, Row row) {
        throw unsupported("fields");
    }

    /** The constants of an {@link Kind#ENUM}, as declared. */
    public List<T> constants() {
        throw unsupported("constants");
    }

    /** The type of the elements of a {@link Kind#LIST}, or the values of a {@link Kind#MAP} or {@link Kind#OPTIONAL}. */
    public RecordType<?> element() {
        throw unsupported("elements");
    }

    /** The type of the keys of a {@link Kind#MAP}. */
    public RecordType<?> key() {
        throw unsupported("keys");
    }

    /** Whether a {@link Kind#LIST} can hold null: an array of primitives, a queue or a sorted set cannot. */
    public boolean allowsNullElements() {
        return true;
    }

    /** Makes a {@link Kind#LIST} of the declared class. It may keep {@code elements}, so pass a new list each time. */
    public T fromElements(List<?> elements) {
        throw unsupported("elements");
    }

    /** The elements of a {@link Kind#LIST}, in order. */
    public Collection<?> elements(T value) {
        throw unsupported("elements");
    }

    /** Makes a {@link Kind#MAP} of the declared class. It may keep {@code entries}, so pass a new map each time. */
    public T fromEntries(Map<?, ?> entries) {
        throw unsupported("keys");
    }

    /** The concrete subtypes of a {@link Kind#SEALED} type. A value belongs to the first whose class it is of. */
    public List<RecordType<? extends T>> variants() {
        throw unsupported("variants");
    }

    @Override
    public final String toString() {
        return name;
    }

    private UnsupportedOperationException unsupported(String what) {
        return new UnsupportedOperationException(name + " has no " + what);
    }
}
