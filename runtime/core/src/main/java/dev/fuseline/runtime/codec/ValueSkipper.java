package dev.fuseline.runtime.codec;

import dev.fuseline.runtime.codec.Schema.Field;

/** Finds the end of a stored value from its schema alone. */
final class ValueSkipper {
    private ValueSkipper() {}

    /** {@code depth} counts the records around the value. */
    static void skip(Schema schema, ByteReader in, int depth) {
        switch (schema.kind()) {
            case BOOLEAN, BYTE -> in.take(1);
            case SHORT, CHAR -> in.take(2);
            case INT, FLOAT -> in.take(4);
            case LONG, DOUBLE -> in.take(8);
            case VAR_INT, VAR_LONG, ENUM -> in.readVarLong();
            case STRING -> {
                long header = in.readVarLong();
                in.take((header & 1) == 0 ? header >>> 1 : header - 1);
            }
            case BYTES, BIG_INTEGER -> in.take(in.readVarLong());
            case BIG_DECIMAL -> {
                in.take(in.readVarLong());
                in.readVarLong();
            }
            case NULLABLE -> {
                if (in.readBoolean()) {
                    skip(schema.part(0), in, depth);
                }
            }
            case LIST -> skipParts(schema, in.readVarInt(), in, depth);
            case COLLECTION, MAP -> {
                in.take(1);
                skipParts(schema, in.readVarInt(), in, depth);
            }
            case RECORD, STRICT_RECORD -> skipParts(schema, 1, in, Values.deeperInStored(depth));
            case UNION -> skip(schema.part(in.readChoice(schema.fields().size())), in, depth);
            case TAGGED, KEY -> skip(schema.part(0), in, depth);
        }
    }

    private static void skipParts(Schema schema, int times, ByteReader in, int depth) {
        for (int i = 0; i < times; i++) {
            for (Field part : schema.fields()) {
                skip(part.schema(), in, depth);
            }
        }
    }
}
