package dev.fuseline.runtime.source;

import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.WordTable;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A side table whose keys are all {@code Long}s or all {@code Integer}s. A look-up reads no boxed key, so it costs one
 * cache miss and the JIT need not allocate the box that it is given. It never changes, so threads may share it.
 */
final class NumberedRows extends AbstractMap<Object, Object> {
    private final Map<Object, Object> rows;
    private final boolean longKeys;
    private final WordTable index = new WordTable(1, 1, Memory.UNLIMITED);

    private NumberedRows(Map<Object, Object> rows, boolean longKeys) {
        this.rows = rows;
        this.longKeys = longKeys;
        index.reserve(rows.size());
        for (Map.Entry<Object, Object> row : rows.entrySet()) {
            int slot = index.slotOf(((Number) row.getKey()).longValue());
            index.refs[slot] = row.getValue();
        }
    }

    /** An equal map, or the unmodifiable {@code rows} themselves if their keys are of another type. */
    static Map<Object, Object> ifNumbered(Map<Object, Object> rows) {
        boolean longs = true;
        boolean integers = true;
        for (Object key : rows.keySet()) {
            longs &= key instanceof Long;
            integers &= key instanceof Integer;
        }
        return longs == integers ? rows : new NumberedRows(rows, longs);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        if (longKeys) {
            return key instanceof Long number ? row(number) : null;
        }
        return key instanceof Integer number ? row(number) : null;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
        return rows.entrySet();
    }

    private @Nullable Object row(long key) {
        int slot = index.find(WordTable.flip(key));
        return slot == KeyTable.NONE ? null : index.refs[slot];
    }
}
