package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.Accumulator;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.Rows;
import java.util.function.Supplier;

/** Makes, merges and stores an aggregate that needs an object. A null column is one that has seen nothing. */
public abstract class AccumulatorType<A> {
    AccumulatorType() {}

    /** The type of a user's accumulator. */
    public static <A extends Accumulator<?, A>> AccumulatorType<A> of(Supplier<A> constructor, TypeCodec<A> codec) {
        return new AccumulatorType<>() {
            @Override
            A create() {
                return constructor.get();
            }

            @Override
            void merge(A into, A from) {
                into.merge(from);
            }

            @Override
            Schema schema() {
                return codec.schema();
            }

            @Override
            void write(A accumulator, ByteWriter out) {
                codec.write(accumulator, out);
            }

            @Override
            A read(ByteReader in) {
                return codec.read(in);
            }
        };
    }

    /** The accumulator at an index of {@code rows.refs}, made if there is none. */
    public final A at(Rows rows, int index) {
        if (rows.refs[index] == null) {
            rows.refs[index] = create();
        }
        return rows.ref(index);
    }

    abstract A create();

    /** Leaves {@code from} as it is. */
    abstract void merge(A into, A from);

    abstract Schema schema();

    abstract void write(A accumulator, ByteWriter out);

    abstract A read(ByteReader in);

    /** Whether an accumulator keeps every record that it sees. */
    boolean grows() {
        return false;
    }

    /** About what it costs to merge an accumulator into another. */
    int weight(A accumulator) {
        return 0;
    }

    /** For partial results that leave the JVM. */
    final TypeCodec<A> codec() {
        AccumulatorType<A> type = this;
        return new TypeCodec<>() {
            @Override
            public void write(A accumulator, ByteWriter out) {
                type.write(accumulator, out);
            }

            @Override
            public A read(ByteReader in) {
                return type.read(in);
            }

            @Override
            public Schema schema() {
                return type.schema();
            }

            @Override
            public A copy(A accumulator) {
                A copy = create();
                merge(copy, accumulator);
                return copy;
            }
        };
    }

    final void mergeColumn(Rows into, int index, Rows from, int fromIndex) {
        if (from.refs[fromIndex] != null) {
            merge(at(into, index), from.<A>ref(fromIndex));
        }
    }

    /** Merges a column that is not used again, the lighter into the heavier, so that repeats stay near linear. */
    final void absorbColumn(Rows into, int index, Rows from, int fromIndex) {
        if (from.refs[fromIndex] == null) {
            return;
        }
        A other = from.ref(fromIndex);
        if (into.refs[index] == null) {
            into.refs[index] = other;
        } else if (weight(other) > weight(into.<A>ref(index))) {
            merge(other, into.<A>ref(index));
            into.refs[index] = other;
        } else {
            merge(into.<A>ref(index), other);
        }
    }

    final void writeColumn(Rows rows, int index, ByteWriter out) {
        out.writeBoolean(rows.refs[index] != null);
        if (rows.refs[index] != null) {
            write(rows.<A>ref(index), out);
        }
    }
}
