package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.WordTable;

/** The distinct values of a primitive field. */
public final class DistinctWords {
    private final WordTable values;

    private DistinctWords(int moreWords) {
        values = new WordTable(1 + moreWords, 0, Memory.UNLIMITED);
    }

    public static AccumulatorType<DistinctWords> type() {
        return new DistinctType<>() {
            @Override
            DistinctWords create(int moreWords) {
                return new DistinctWords(moreWords);
            }

            @Override
            KeyTable values(DistinctWords distinct) {
                return distinct.values;
            }

            @Override
            Schema schema() {
                return Schema.list(Schema.VAR_LONG);
            }

            @Override
            void write(DistinctWords distinct, ByteWriter out) {
                out.writeVarInt(distinct.count());
                for (int slot = distinct.values.next(KeyTable.NONE); slot >= 0; slot = distinct.values.next(slot)) {
                    out.writeVarLong(WordTable.flip(distinct.values.words[slot]));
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
