package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.WordTable;

/** The distinct values of a primitive field. */
public final class DistinctWords {
    private final WordTable values = new WordTable(1, 0, Memory.UNLIMITED);

    private DistinctWords() {}

    public static AccumulatorType<DistinctWords> type() {
        return new AccumulatorType<>() {
            @Override
            DistinctWords create() {
                return new DistinctWords();
            }

            @Override
            void merge(DistinctWords into, DistinctWords from) {
                into.values.reserve(from.count());
                for (int slot = from.values.next(KeyTable.NONE); slot >= 0; slot = from.values.next(slot)) {
                    into.add(from.values.words[slot]);
                }
            }

            @Override
            boolean grows() {
                return true;
            }

            @Override
            int weight(DistinctWords distinct) {
                return distinct.count();
            }

            @Override
            Schema schema() {
                return Schema.list(Schema.VAR_LONG);
            }

            @Override
            void write(DistinctWords distinct, ByteWriter out) {
                out.writeVarInt(distinct.count());
                for (int slot = distinct.values.next(KeyTable.NONE); slot >= 0; slot = distinct.values.next(slot)) {
                    out.writeVarLong(distinct.values.words[slot]);
                }
            }

            @Override
            DistinctWords read(ByteReader in) {
                DistinctWords distinct = create();
                int count = in.readCount();
                distinct.values.reserve(count);
                for (int i = 0; i < count; i++) {
                    distinct.add(in.readVarLong());
                }
                return distinct;
            }
        };
    }

    public void add(long value) {
        values.slotOf(value);
    }

    public int count() {
        return values.size();
    }
}
