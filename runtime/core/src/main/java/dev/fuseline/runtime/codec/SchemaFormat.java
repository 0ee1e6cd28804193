package dev.fuseline.runtime.codec;

import dev.fuseline.runtime.codec.Schema.Field;
import dev.fuseline.runtime.codec.Schema.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/**
 * A schema as bytes and as text.
 *
 * <p>A stored node is a varint 0, its kind and its name as strings, a varint count, and each part's name and node. A
 * record or union that came before is instead its number among those, from 1, which is how cycles end.
 */
final class SchemaFormat {
    private SchemaFormat() {}

    static void write(Schema schema, ByteWriter out) {
        write(schema, out, new IdentityHashMap<>());
    }

    private static void write(Schema schema, ByteWriter out, IdentityHashMap<Schema, Integer> numbers) {
        int number = numbers.getOrDefault(schema, 0);
        out.writeVarInt(number);
        if (number > 0) {
            return;
        }
        if (isNumbered(schema.kind())) {
            numbers.put(schema, numbers.size() + 1);
        }
        out.writeString(schema.kind().name());
        out.writeString(schema.name());
        out.writeVarInt(schema.fields().size());
        for (Field part : schema.fields()) {
            out.writeString(part.name());
            if (schema.kind() != Kind.ENUM) {
                write(part.schema(), out, numbers);
            }
        }
    }

    static Schema read(ByteReader in) {
        return read(in, new ArrayList<>(), 0);
    }

    private static Schema read(ByteReader in, List<Schema> numbered, int depth) {
        int number = in.readChoice(numbered.size() + 1);
        if (number > 0) {
            return numbered.get(number - 1);
        }
        Kind kind = kind(in.readString());
        List<Field> parts = new ArrayList<>();
        Schema schema = new Schema(kind, in.readString(), Collections.unmodifiableList(parts), null);
        if (isNumbered(kind)) {
            numbered.add(schema);
        }
        for (int left = in.readCount(); left > 0; left--) {
            String name = in.readString();
            Schema part =
                    kind == Kind.ENUM ? Schema.strictRecord("") : read(in, numbered, Values.deeper(depth, "schema"));
            parts.add(Schema.field(name, part));
        }
        return schema;
    }

    private static Kind kind(String name) {
        try {
            return Kind.valueOf(name);
        } catch (IllegalArgumentException e) {
            throw new CodecException("The stored schema is damaged or from a later release: it names " + name, e);
        }
    }

    private static boolean isNumbered(Kind kind) {
        return kind == Kind.RECORD || kind == Kind.UNION;
    }

    static String text(Schema schema) {
        return text(schema, Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    private static String text(Schema schema, Set<Schema> shown) {
        if (isNumbered(schema.kind()) && !shown.add(schema)) {
            return schema.name();
        }
        return switch (schema.kind()) {
            case NULLABLE -> text(schema.part(0), shown) + "?";
            case LIST, COLLECTION -> schema.kind().text() + "<" + text(schema.part(0), shown) + ">";
            case MAP -> "map<" + text(schema.part(0), shown) + ", " + text(schema.part(1), shown) + ">";
            case KEY -> text(schema.part(0), shown);
            case TAGGED -> schema.name() + (isScalarLayout(schema.part(0)) ? "" : " of " + text(schema.part(0), shown));
            case RECORD, STRICT_RECORD, UNION, ENUM -> members(schema, shown);
            default -> schema.kind().text();
        };
    }

    /** The nameless record behind a value such as an {@code Instant} would tell a reader nothing. */
    private static boolean isScalarLayout(Schema schema) {
        return schema.kind() == Kind.STRICT_RECORD && schema.name().isEmpty();
    }

    private static String members(Schema schema, Set<Schema> shown) {
        boolean choice = schema.kind() == Kind.UNION || schema.kind() == Kind.ENUM;
        StringJoiner text = new StringJoiner(choice ? " | " : ", ", (schema.name() + " {").strip(), "}");
        for (Field part : schema.fields()) {
            text.add(
                    switch (schema.kind()) {
                        case ENUM -> part.name();
                        case UNION -> text(part.schema(), shown);
                        default -> part.name() + ": " + text(part.schema(), shown);
                    });
        }
        return text.toString();
    }
}
