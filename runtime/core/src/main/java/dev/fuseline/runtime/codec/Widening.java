package dev.fuseline.runtime.codec;

import dev.fuseline.runtime.codec.Schema.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The conversions between number types that keep every value exactly. So a long does not become a double. */
final class Widening {
    private Widening() {}

    /** Null if {@code to} cannot hold every value of {@code from}. */
    static @Nullable Conversion between(Kind from, Kind to) {
        if (from == Kind.FLOAT && to == Kind.DOUBLE) {
            return (in, out) -> out.writeDouble(in.readFloat());
        }
        if (from == Kind.BIG_INTEGER && to == Kind.BIG_DECIMAL) {
            return (in, out) -> Scalars.write(new BigDecimal(Scalars.readBigInteger(in)), out);
        }
        boolean integral = from == Kind.BYTE || from == Kind.SHORT || from == Kind.INT || from == Kind.LONG;
        return integral && exactBits(to) > exactBits(from) ? (in, out) -> write(read(from, in), to, out) : null;
    }

    /** The size of the integers that a type holds exactly. */
    private static int exactBits(Kind kind) {
        return switch (kind) {
            case BYTE -> Byte.SIZE;
            case SHORT -> Short.SIZE;
            case FLOAT -> 24;
            case INT -> Integer.SIZE;
            case DOUBLE -> 53;
            case LONG -> Long.SIZE;
            case BIG_INTEGER, BIG_DECIMAL -> Integer.MAX_VALUE;
            default -> 0;
        };
    }

    private static long read(Kind kind, ByteReader in) {
        return switch (kind) {
            case BYTE -> in.readByte();
            case SHORT -> in.readShort();
            case INT -> in.readInt();
            default -> in.readLong();
        };
    }

    private static void write(long value, Kind kind, ByteWriter out) {
        switch (kind) {
            case SHORT -> out.writeShort((int) value);
            case INT -> out.writeInt((int) value);
            case LONG -> out.writeLong(value);
            case FLOAT -> out.writeFloat((float) value);
            case DOUBLE -> out.writeDouble((double) value);
            case BIG_INTEGER -> Scalars.write(BigInteger.valueOf(value), out);
            default -> Scalars.write(BigDecimal.valueOf(value), out);
        }
    }
}
