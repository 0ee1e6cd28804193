package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.state.HashedTable;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyType;
import java.util.List;

/** The distinct values of a field whose type could be a key. */
public final class DistinctObjects {
    private final HashedTable values;

    private DistinctObjects(KeyType key, int moreWords) {
        values = (HashedTable) key.newTable(moreWords, 0, Memory.UNLIMITED);
    }

    public static AccumulatorType<DistinctObjects> type(TypeCodec<?> codec) {
        KeyType key = KeyType.of("the value", List.of(), codec);
        return new DistinctType<>() {
            @Override
            DistinctObjects create(int moreWords) {
                return new DistinctObjects(key, moreWords);
            }

            @Override
            KeyTable values(DistinctObjects distinct) {
                return distinct.values;
            }

            @Override
            Schema schema() {
                return Schema.list(key.schema());
            }

            @Override
            void write(DistinctObjects distinct, ByteWriter out) {
                out.writeVarInt(distinct.count());
                for (int slot = distinct.values.next(KeyTable.NONE); slot >= 0; slot = distinct.values.next(slot)) {
                    key.write(distinct.values, slot, out);
                }
            }

            @Override
            DistinctObjects read(ByteReader in) {
                DistinctObjects distinct = create();
                Rows value = distinct.values.parts;
                for (int count = in.readCount(); count > 0; count--) {
                    key.read(in, value);
                    distinct.values.slotOf(value, 0);
                }
                return distinct;
            }
        };
    }

    public void add(int stableHash, Object value) {
        values.slotOf(stableHash, value);
    }

    public int count() {
        return values.size();
    }
}
