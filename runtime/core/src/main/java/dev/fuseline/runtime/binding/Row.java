package dev.fuseline.runtime.binding;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values of one record's fields, by {@link Field#index}. A connector keeps one row and reuses it, so a record costs
 * one call into generated code and no allocation beyond the record itself.
 *
 * <p>A primitive field is held unboxed: {@code byte}, {@code short}, {@code char}, {@code int} and {@code long} as a
 * long, which the connector has checked to be in range; {@code float} and {@code double} as a double. Every other
 * field, a box too, is an object.
 */
public final class Row {
    private final long[] words;
    private final @Nullable Object[] objects;
    private final boolean[] set;

    public Row(int fields) {
        words = new long[fields];
        objects = new Object[fields];
        set = new boolean[fields];
    }

    /** Makes every field unset: zero, false or null in a record, and the initial value in a mutable class. */
    public void clear() {
        Arrays.fill(words, 0);
        Arrays.fill(objects, null);
        Arrays.fill(set, false);
    }

    /** Makes one field unset, as {@link #clear} does. */
    public void unset(int field) {
        words[field] = 0;
        objects[field] = null;
        set[field] = false;
    }

    public boolean isSet(int field) {
        return set[field];
    }

    public void setLong(int field, long value) {
        words[field] = value;
        set[field] = true;
    }

    public void setDouble(int field, double value) {
        setLong(field, Double.doubleToRawLongBits(value));
    }

    public void setBoolean(int field, boolean value) {
        setLong(field, value ? 1 : 0);
    }

    public void setObject(int field, @Nullable Object value) {
        objects[field] = value;
        set[field] = true;
    }

    public long getLong(int field) {
        return words[field];
    }

    public double getDouble(int field) {
        return Double.longBitsToDouble(words[field]);
    }

    public boolean getBoolean(int field) {
        return words[field] != 0;
    }

    public @Nullable Object getObject(int field) {
        return objects[field];
    }
}
