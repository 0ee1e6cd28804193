package dev.fuseline.runtime.codec;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Codecs for hand-written state. They write the same bytes as generated code does for these types. */
public final class Codecs {
    public static final TypeCodec<Boolean> BOOLEAN = new Scalar<>(Boolean.class, Schema.BOOLEAN);
    public static final TypeCodec<Integer> INT = new Scalar<>(Integer.class, Schema.INT);
    public static final TypeCodec<Long> LONG = new Scalar<>(Long.class, Schema.LONG);
    public static final TypeCodec<Float> FLOAT = new Scalar<>(Float.class, Schema.FLOAT);
    public static final TypeCodec<Double> DOUBLE = new Scalar<>(Double.class, Schema.DOUBLE);
    public static final TypeCodec<String> STRING = new Scalar<>(String.class, Schema.STRING);
    public static final TypeCodec<BigInteger> BIG_INTEGER = new Scalar<>(BigInteger.class, Schema.BIG_INTEGER);
    public static final TypeCodec<BigDecimal> BIG_DECIMAL = new Scalar<>(BigDecimal.class, Schema.BIG_DECIMAL);

    private Codecs() {}

    /** A codec that takes null as well. */
    public static <T> NullableCodec<T> nullable(TypeCodec<T> codec) {
        return new NullableCodec<>(codec);
    }

    /** A codec of lists without nulls. It reads and copies to {@link ArrayList}. */
    public static <T> TypeCodec<List<T>> list(TypeCodec<T> element) {
        return new ListCodec<>(element);
    }

    /** One class serves all scalars, because every class that is loaded adds to a job's start-up time. */
    private static final class Scalar<T> implements TypeCodec<T> {
        private final Class<T> type;
        private final Schema schema;

        Scalar(Class<T> type, Schema schema) {
            this.type = type;
            this.schema = schema;
        }

        @Override
        public void write(T value, ByteWriter out) {
            switch (schema.kind()) {
                case BOOLEAN -> out.writeBoolean((Boolean) value);
                case INT -> out.writeInt((Integer) value);
                case LONG -> out.writeLong((Long) value);
                case FLOAT -> out.writeFloat((Float) value);
                case DOUBLE -> out.writeDouble((Double) value);
                case BIG_INTEGER -> Scalars.write((BigInteger) value, out);
                case BIG_DECIMAL -> Scalars.write((BigDecimal) value, out);
                default -> out.writeString((String) value);
            }
        }

        @Override
        public T read(ByteReader in) {
            Object value = switch (schema.kind()) {
                case BOOLEAN -> in.readBoolean();
                case INT -> in.readInt();
                case LONG -> in.readLong();
                case FLOAT -> in.readFloat();
                case DOUBLE -> in.readDouble();
                case BIG_INTEGER -> Scalars.readBigInteger(in);
                case BIG_DECIMAL -> Scalars.readBigDecimal(in);
                default -> in.readString();
            };
            return type.cast(value);
        }

        @Override
        public Schema schema() {
            return schema;
        }

        @Override
        public T copy(T value) {
            return value;
        }
    }

    /** Writes a boolean, then the value unless it is null. */
    public static final class NullableCodec<T> implements TypeCodec<T> {
        private final TypeCodec<T> codec;

        private NullableCodec(TypeCodec<T> codec) {
            this.codec = codec;
        }

        @Override
        public void write(@Nullable T value, ByteWriter out) {
            out.writeBoolean(value != null);
            if (value != null) {
                codec.write(value, out);
            }
        }

        @Override
        @SuppressWarnings("NullAway") // The one codec whose values include null.
        public @Nullable T read(ByteReader in) {
            return in.readBoolean() ? codec.read(in) : null;
        }

        @Override
        public Schema schema() {
            return Schema.nullable(codec.schema());
        }

        @Override
        @SuppressWarnings("NullAway") // As for read.
        public @Nullable T copy(@Nullable T value) {
            return value == null ? null : codec.copy(value);
        }
    }

    private static final class ListCodec<T> implements TypeCodec<List<T>> {
        private final TypeCodec<T> element;

        ListCodec(TypeCodec<T> element) {
            this.element = element;
        }

        @Override
        public void write(List<T> values, ByteWriter out) {
            out.writeVarInt(values.size());
            for (T value : values) {
                element.write(value, out);
            }
        }

        @Override
        public List<T> read(ByteReader in) {
            int size = in.readVarInt();
            List<T> values = new ArrayList<>(Math.min(size, in.remaining()));
            for (int i = 0; i < size; i++) {
                values.add(element.read(in));
            }
            return values;
        }

        @Override
        public Schema schema() {
            return Schema.list(element.schema());
        }

        @Override
        public List<T> copy(List<T> values) {
            List<T> copies = new ArrayList<>(values.size());
            for (T value : values) {
                copies.add(element.copy(value));
            }
            return copies;
        }
    }
}
