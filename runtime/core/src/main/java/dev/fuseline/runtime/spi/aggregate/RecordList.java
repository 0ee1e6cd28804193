package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.codec.TypeCodec;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** All the records of a window or a key, with their times. */
public final class RecordList<T> extends NumberedRecords<T> {
    private RecordList(TypeCodec<T> codec) {
        super(codec);
    }

    public static <T> AccumulatorType<RecordList<T>> type(TypeCodec<T> codec) {
        return new Type<T, RecordList<T>>("time", codec) {
            @Override
            RecordList<T> create() {
                return new RecordList<>(codec);
            }

            @Override
            boolean grows() {
                return true;
            }
        };
    }

    @Override
    public void add(T record, long time) {
        makeRoom(Integer.MAX_VALUE - 8);
        numbers[size] = time;
        records[size++] = record;
    }

    public int size() {
        return size;
    }

    /** A record, copied if it is mutable. */
    public T get(int index) {
        return codec.copy(record(index));
    }

    /** The records in the order they arrived. */
    public List<T> inArrivalOrder() {
        return copies();
    }

    /** The records so far, unmodifiable. It copies none until asked, as a running aggregate takes one per record. */
    public List<T> soFar() {
        int count = size;
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return RecordList.this.get(Objects.checkIndex(index, count));
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    /** The records by time and then by their fields, so that the order does not depend on how they arrived. */
    public List<T> sorted(Comparator<? super T> byFields) {
        return size < 2 ? copies() : new SortedOnDemand<>(this, byFields);
    }

    List<T> sortNow(Comparator<? super T> byFields) {
        Comparator<Integer> order = (a, b) -> numbers[a] != numbers[b]
                ? Long.compare(numbers[a], numbers[b])
                : byFields.compare(record(a), record(b));
        Integer[] indexes = new Integer[size];
        Arrays.setAll(indexes, index -> index);
        Arrays.sort(indexes, order);
        List<T> sorted = new ArrayList<>(size);
        for (int index : indexes) {
            sorted.add(get(index));
        }
        return sorted;
    }
}
