package dev.fuseline.runtime.spi.aggregate;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The records of a closed window. A method that asks only how many there are does not pay for sorting them. */
final class SortedOnDemand<T> extends AbstractList<T> implements RandomAccess {
    private final RecordList<T> records;
    private final Comparator<? super T> byFields;

    // Volatile, because a user may put the list in a record that is shared between threads.
    private volatile @Nullable List<T> sorted;

    SortedOnDemand(RecordList<T> records, Comparator<? super T> byFields) {
        this.records = records;
        this.byFields = byFields;
    }

    @Override
    public int size() {
        List<T> list = sorted;
        return list == null ? records.size() : list.size();
    }

    @Override
    public T get(int index) {
        return sorted().get(index);
    }

    @Override
    public T set(int index, T record) {
        return sorted().set(index, record);
    }

    @Override
    public void add(int index, T record) {
        sorted().add(index, record);
    }

    @Override
    public T remove(int index) {
        return sorted().remove(index);
    }

    @Override
    protected void removeRange(int from, int to) {
        sorted().subList(from, to).clear();
    }

    @Override
    public boolean removeIf(Predicate<? super T> unwanted) {
        return sorted().removeIf(unwanted);
    }

    private List<T> sorted() {
        List<T> list = sorted;
        if (list == null) {
            list = records.sortNow(byFields);
            sorted = list;
        }
        return list;
    }
}
