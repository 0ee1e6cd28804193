package dev.fuseline.runtime.spi.state;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.StoredState;

/** Stored state whose entries each start with a key. */
public abstract class KeyedStore implements StoredState {
    private final String operator;
    private final String name;
    private final KeyType key;
    private final Rows restoredKey;

    protected KeyedStore(String operator, String name, KeyType key) {
        this.operator = operator;
        this.name = name;
        this.key = key;
        restoredKey = new Rows(1, key.words(), key.refs());
    }

    @Override
    public final String operator() {
        return operator;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Scope scope() {
        return key.scope();
    }

    /** The schema of entries that have these fields after the key. */
    protected final Schema entrySchema(Schema.Field... fields) {
        Schema.Field[] all = new Schema.Field[fields.length + 1];
        all[0] = Schema.field("key", key.schema());
        System.arraycopy(fields, 0, all, 1, fields.length);
        return Schema.strictRecord("Entry", all);
    }

    protected final int groupOf(Rows rows, int row) {
        return key.group(key.stableHash(rows, row));
    }

    /** Starts an entry with the key of a row, and gives the writer for the rest. */
    protected final ByteWriter startEntry(Entries entries, Rows rows, int row) {
        ByteWriter out = entries.next(groupOf(rows, row));
        key.write(rows, row, out);
        return out;
    }

    /** Reads an entry's key into the first row of the result, which the next call overwrites. */
    protected final Rows readKey(ByteReader in) {
        key.read(in, restoredKey);
        return restoredKey;
    }
}
