package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyedStore;

/** One row of aggregates for each key: running aggregates, or the unfinished count windows. */
public final class AggregateTable extends KeyedStore {
    private final String meaning;
    private final Aggregates aggregates;
    private final KeyTable table;

    /** The meaning, such as {@code "running"}, is stored, so that rows are never restored under another. */
    public AggregateTable(String operator, String meaning, Aggregates aggregates, Memory memory) {
        super(operator, "aggregates", aggregates.key());
        this.meaning = meaning;
        this.aggregates = aggregates;
        table = aggregates.newTable(0, 0, memory);
    }

    public KeyTable table() {
        return table;
    }

    @Override
    public Schema schema() {
        return Schema.tagged(meaning, entrySchema(Schema.field("aggregates", aggregates.schema())));
    }

    @Override
    public void snapshot(Entries entries) {
        for (int slot = table.next(KeyTable.NONE); slot >= 0; slot = table.next(slot)) {
            aggregates.write(table, slot, startEntry(entries, table, slot));
        }
    }

    @Override
    public void expect(long entries) {
        table.reserve(entries);
    }

    @Override
    public void restoreEntry(ByteReader in) {
        aggregates.read(in, table, table.slotOf(readKey(in), 0));
    }
}
