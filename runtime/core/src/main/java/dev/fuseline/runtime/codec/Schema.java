package dev.fuseline.runtime.codec;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Describes the bytes of a value. A schema is stored beside the bytes, so that {@link SchemaMigration} can convert them
 * after the program has changed. The schema of a recursive type is a graph with cycles.
 */
public final class Schema {
    /** The stored form names these constants, so none may be renamed or change its encoding. */
    enum Kind {
        BOOLEAN,
        BYTE,
        SHORT,
        CHAR,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        VAR_INT,
        VAR_LONG,
        STRING,
        BYTES,
        BIG_INTEGER,
        BIG_DECIMAL,
        ENUM,
        NULLABLE,
        LIST,
        COLLECTION,
        MAP,
        RECORD,
        STRICT_RECORD,
        UNION,
        TAGGED,
        KEY;

        String text() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public static final Schema BOOLEAN = leaf(Kind.BOOLEAN);
    public static final Schema BYTE = leaf(Kind.BYTE);
    public static final Schema SHORT = leaf(Kind.SHORT);
    public static final Schema CHAR = leaf(Kind.CHAR);
    /** Four bytes, as by {@link ByteWriter#writeInt}. */
    public static final Schema INT = leaf(Kind.INT);
    /** Eight bytes, as by {@link ByteWriter#writeLong}. */
    public static final Schema LONG = leaf(Kind.LONG);

    public static final Schema FLOAT = leaf(Kind.FLOAT);
    public static final Schema DOUBLE = leaf(Kind.DOUBLE);
    public static final Schema VAR_INT = leaf(Kind.VAR_INT);
    public static final Schema VAR_LONG = leaf(Kind.VAR_LONG);
    public static final Schema STRING = leaf(Kind.STRING);
    /** As by {@link ByteWriter#writeByteArray}. */
    public static final Schema BYTES = leaf(Kind.BYTES);
    /** The two's complement, as {@link #BYTES}. */
    public static final Schema BIG_INTEGER = leaf(Kind.BIG_INTEGER);
    /** The unscaled value as {@link #BIG_INTEGER}, then the scale as {@link #VAR_INT}. */
    public static final Schema BIG_DECIMAL = leaf(Kind.BIG_DECIMAL);

    /** A field of a record, a variant of a union, or an unnamed part such as a list's element. */
    public static final class Field {
        private final String name;
        private final @Nullable Schema schema;
        private final @Nullable Supplier<Schema> later;

        private Field(String name, @Nullable Schema schema, @Nullable Supplier<Schema> later) {
            this.name = name;
            this.schema = schema;
            this.later = later;
        }

        public String name() {
            return name;
        }

        public Schema schema() {
            return schema != null ? schema : Objects.requireNonNull(later).get();
        }
    }

    private final Kind kind;
    private final String name;
    private final List<Field> parts;
    private final @Nullable Consumer<ByteWriter> newInstance;

    Schema(Kind kind, String name, List<Field> parts, @Nullable Consumer<ByteWriter> newInstance) {
        this.kind = kind;
        this.name = name;
        this.parts = parts;
        this.newInstance = newInstance;
    }

    public static Field field(String name, Schema schema) {
        return new Field(name, schema, null);
    }

    /** A field that leads back to the schema being built. Records and unions on the cycle must each be built once. */
    public static Field recursiveField(String name, Supplier<Schema> schema) {
        return new Field(name, null, schema);
    }

    /** The fields one after another. They may be reordered; a field that is added reads as zero, false or null. */
    public static Schema record(String name, Field... fields) {
        return new Schema(Kind.RECORD, name, List.of(fields), null);
    }

    /** A record whose added fields take their values from the one whole value that {@code newInstance} writes. */
    public static Schema mutableClass(String name, Consumer<ByteWriter> newInstance, Field... fields) {
        return new Schema(Kind.RECORD, name, List.of(fields), newInstance);
    }

    /** A record whose fields may be reordered, but to which none may be added. */
    public static Schema strictRecord(String name, Field... fields) {
        return new Schema(Kind.STRICT_RECORD, name, List.of(fields), null);
    }

    /** The varint index of a variant, then its value. Variants may be added and reordered. */
    public static Schema union(String name, Field... variants) {
        return new Schema(Kind.UNION, name, List.of(variants), null);
    }

    /** The varint index of a constant. Constants may be added and reordered. */
    public static Schema enumeration(String name, Enum<?>[] constants) {
        Field[] names = new Field[constants.length];
        Schema nothing = strictRecord("");
        for (int i = 0; i < names.length; i++) {
            names[i] = field(constants[i].name(), nothing);
        }
        return new Schema(Kind.ENUM, name, List.of(names), null);
    }

    /** A boolean, then the value if it is true. */
    public static Schema nullable(Schema value) {
        return wrap(Kind.NULLABLE, "", value);
    }

    /** A varint count, then the elements. */
    public static Schema list(Schema element) {
        return wrap(Kind.LIST, "", element);
    }

    /** A set or a queue: a byte that names its order, a varint count, then the elements. */
    public static Schema collection(Schema element) {
        return wrap(Kind.COLLECTION, "", element);
    }

    /** A byte that names the map's order, a varint count, then each key and its value. */
    public static Schema map(Schema key, Schema value) {
        return new Schema(Kind.MAP, "", List.of(field("key", key), field("value", value)), null);
    }

    /** The bytes of {@code value}, which mean something only while the label stays the same. */
    public static Schema tagged(String label, Schema value) {
        return wrap(Kind.TAGGED, label, value);
    }

    /**
     * The bytes of {@code value}, which is a key. It may change only in ways that keep its hash, and so its key group:
     * fields may be reordered and enums may gain constants.
     */
    public static Schema key(Schema value) {
        return wrap(Kind.KEY, "", value);
    }

    /** Reads what {@link #write} wrote. */
    public static Schema read(ByteReader in) {
        return SchemaFormat.read(in);
    }

    public void write(ByteWriter out) {
        SchemaFormat.write(this, out);
    }

    /** Passes over one value. */
    public void skip(ByteReader in) {
        ValueSkipper.skip(this, in, 0);
    }

    /** The fields of a record, in stored order. */
    public List<Field> fields() {
        return parts;
    }

    Kind kind() {
        return kind;
    }

    /** The name of a record, union or enum, which is only for messages; or a tag's label. */
    String name() {
        return name;
    }

    Schema part(int index) {
        return parts.get(index).schema();
    }

    @Nullable
    Consumer<ByteWriter> newInstance() {
        return newInstance;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Schema schema && Arrays.equals(storedForm(), schema.storedForm());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(storedForm());
    }

    /** One line, such as {@code Tally {word: string?, count: long}}. */
    @Override
    public String toString() {
        return SchemaFormat.text(this);
    }

    private byte[] storedForm() {
        ByteWriter out = new ByteWriter();
        write(out);
        return out.toByteArray();
    }

    private static Schema leaf(Kind kind) {
        return new Schema(kind, "", List.of(), null);
    }

    private static Schema wrap(Kind kind, String name, Schema value) {
        return new Schema(kind, name, List.of(field("", value)), null);
    }
}
