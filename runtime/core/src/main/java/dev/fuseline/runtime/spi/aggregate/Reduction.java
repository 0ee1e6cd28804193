package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Codecs;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import java.util.Comparator;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** The sum, least or greatest of values that are objects. */
public final class Reduction<T> {
    private final BinaryOperator<T> combine;
    private final TypeCodec<T> codec;
    private @Nullable T value;

    private Reduction(BinaryOperator<T> combine, TypeCodec<T> codec) {
        this.combine = combine;
        this.codec = codec;
    }

    public static <T> AccumulatorType<Reduction<T>> least(Comparator<? super T> order, TypeCodec<T> codec) {
        return type(BinaryOperator.minBy(order), codec);
    }

    public static <T> AccumulatorType<Reduction<T>> greatest(Comparator<? super T> order, TypeCodec<T> codec) {
        return type(BinaryOperator.maxBy(order), codec);
    }

    public static <T> AccumulatorType<Reduction<T>> type(BinaryOperator<T> combine, TypeCodec<T> codec) {
        Codecs.NullableCodec<T> orNull = Codecs.nullable(codec);
        return new AccumulatorType<>() {
            @Override
            Reduction<T> create() {
                return new Reduction<>(combine, codec);
            }

            @Override
            void merge(Reduction<T> into, Reduction<T> from) {
                if (from.value != null) {
                    into.add(from.value);
                }
            }

            @Override
            Schema schema() {
                return orNull.schema();
            }

            @Override
            void write(Reduction<T> reduction, ByteWriter out) {
                orNull.write(reduction.value, out);
            }

            @Override
            Reduction<T> read(ByteReader in) {
                Reduction<T> reduction = create();
                reduction.value = orNull.read(in);
                return reduction;
            }
        };
    }

    public void add(T next) {
        value = value == null ? next : combine.apply(value, next);
    }

    /** The result, or {@code none} if there was no value. */
    public @Nullable T resultOr(@Nullable T none) {
        return value == null ? none : codec.copy(value);
    }
}
