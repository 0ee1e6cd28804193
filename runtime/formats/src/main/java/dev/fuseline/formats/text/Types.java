package dev.fuseline.formats.text;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;

/** What both formats ask of a record's type. */
public final class Types {
    private Types() {}

    /** Refuses a type that has a part with no text form, naming the field. */
    public static void check(RecordType<?> type) {
        check(type, type.name(), Collections.newSetFromMap(new IdentityHashMap<>()));
    }

    /** A field's type, without an {@code Optional} around it. */
    public static RecordType<?> valueType(Field field) {
        return field.type().kind() == Kind.OPTIONAL ? field.type().element() : field.type();
    }

    /** Builds a record. A constructor that refuses the values makes the row a bad one. */
    public static <T> T build(RecordType<T> type, Row row) {
        try {
            return type.build(row);
        } catch (RuntimeException e) {
            throw new BadValue(type.name() + " refused the values: " + BadValue.printable(e.toString()));
        }
    }

    /** The type as one whose values are known only as objects. The caller passes it none but its own. */
    @SuppressWarnings("unchecked")
    public static RecordType<Object> erased(RecordType<?> type) {
        return (RecordType<Object>) type;
    }

    private static void check(RecordType<?> type, String path, Set<RecordType<?>> seen) {
        Kind kind = type.kind();
        if (kind == Kind.OTHER) {
            throw new ConnectorException(
                    path + " is a " + type.name() + ", which has no form as text. Use a record, a list or a String.");
        }
        if (Scalars.isScalar(kind) || !seen.add(type)) {
            return;
        }
        if (kind == Kind.RECORD) {
            Set<String> names = new HashSet<>();
            for (Field field : type.fields()) {
                if (!names.add(field.name())) {
                    throw new ConnectorException(path + " has two fields named " + field.name() + ". Change a @Name.");
                }
                check(field.type(), path + "." + field.javaName(), seen);
            }
        } else if (kind == Kind.SEALED) {
            for (RecordType<?> variant : type.variants()) {
                check(variant, variant.name(), seen);
            }
        } else {
            check(type.element(), path + "[]", seen);
            if (kind == Kind.MAP) {
                check(type.key(), "a key of " + path, seen);
            }
        }
    }
}
