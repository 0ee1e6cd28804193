package dev.fuseline.runtime.codec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The bytes that the fields of a record start with when stored values do not have them. */
final class InitialValues {
    private final Schema record;
    private final List<byte[]> ofNewInstance = new ArrayList<>();

    InitialValues(Schema record) {
        this.record = record;
    }

    /** What a new instance of a mutable class holds in a field; else zero, false or null; null if there is no such. */
    byte @Nullable [] of(int field) {
        Consumer<ByteWriter> newInstance = record.newInstance();
        if (newInstance == null) {
            return zero(record.part(field));
        }
        if (ofNewInstance.isEmpty()) {
            ByteWriter whole = new ByteWriter();
            newInstance.accept(whole);
            ByteReader in = new ByteReader(whole.array(), 0, whole.size());
            for (Schema.Field next : record.fields()) {
                int start = in.position();
                next.schema().skip(in);
                ofNewInstance.add(Arrays.copyOfRange(whole.array(), start, in.position()));
            }
        }
        return ofNewInstance.get(field);
    }

    private static byte @Nullable [] zero(Schema schema) {
        return switch (schema.kind()) {
            case BOOLEAN, BYTE, VAR_INT, VAR_LONG, NULLABLE, LIST -> new byte[1];
            case SHORT, CHAR -> new byte[2];
            case INT, FLOAT -> new byte[4];
            case LONG, DOUBLE -> new byte[8];
            default -> null;
        };
    }
}
