package dev.fuseline.runtime.codec;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rewrites the bytes of one value from a stored schema to the current one. */
interface Conversion {
    void convert(ByteReader in, ByteWriter out);

    /** Copies the bytes. */
    record Unchanged(Schema schema) implements Conversion {
        @Override
        public void convert(ByteReader in, ByteWriter out) {
            int start = in.position();
            schema.skip(in);
            out.write(in.array(), start, in.position() - start);
        }
    }

    /** Stands for the conversion of a recursive type while that is still being planned. */
    final class Pending implements Conversion {
        private @Nullable Conversion planned;

        void become(Conversion conversion) {
            planned = conversion;
        }

        Conversion current() {
            return planned != null ? planned : this;
        }

        @Override
        public void convert(ByteReader in, ByteWriter out) {
            Objects.requireNonNull(planned).convert(in, out);
        }
    }

    /** Converts the stored fields of a record, and puts them in their new order among the added ones. */
    final class Fields implements Conversion {
        private final List<Conversion> stored;
        private final int[] places;
        private final byte[][] added;

        /** Stored field i goes to {@code places[i]}; {@code added} has the bytes for every other place. */
        Fields(List<Conversion> stored, int[] places, byte[][] added) {
            this.stored = stored;
            this.places = places;
            this.added = added;
        }

        @Override
        public void convert(ByteReader in, ByteWriter out) {
            ByteWriter converted = new ByteWriter(64);
            int[] starts = new int[added.length];
            int[] ends = new int[added.length];
            for (int i = 0; i < places.length; i++) {
                starts[places[i]] = converted.size();
                stored.get(i).convert(in, converted);
                ends[places[i]] = converted.size();
            }
            for (int place = 0; place < added.length; place++) {
                if (added[place] != null) {
                    out.write(added[place]);
                } else {
                    out.write(converted.array(), starts[place], ends[place] - starts[place]);
                }
            }
        }
    }
}
