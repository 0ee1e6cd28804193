package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.codec.TypeCodec;
import java.util.Comparator;
import java.util.List;

/** The first {@code n} records by falling rank, and among equal ranks by a comparator. */
public final class TopRecords<T> extends NumberedRecords<T> {
    private final int n;
    private final Comparator<? super T> ties;

    private TopRecords(int n, Comparator<? super T> ties, TypeCodec<T> codec) {
        super(codec);
        this.n = n;
        this.ties = ties;
    }

    public static <T> AccumulatorType<TopRecords<T>> type(int n, Comparator<? super T> ties, TypeCodec<T> codec) {
        return new Type<T, TopRecords<T>>("rank", codec) {
            @Override
            TopRecords<T> create() {
                return new TopRecords<>(n, ties, codec);
            }
        };
    }

    @Override
    public void add(T record, long rank) {
        if (size < n || precedes(record, rank, n - 1)) {
            insert(record, rank);
        }
    }

    /** Whether a record of this rank could be kept. Asking first spares the allocation of one that could not. */
    public boolean mayTake(long rank) {
        return size < n || rank >= numbers[n - 1];
    }

    public List<T> list() {
        return copies();
    }

    private boolean precedes(T record, long rank, int index) {
        return rank > numbers[index] || (rank == numbers[index] && ties.compare(record, record(index)) < 0);
    }

    private void insert(T record, long rank) {
        if (size == n) {
            size--;
        }
        makeRoom(n);
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (precedes(record, rank, middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        System.arraycopy(numbers, low, numbers, low + 1, size - low);
        System.arraycopy(records, low, records, low + 1, size - low);
        numbers[low] = rank;
        records[low] = record;
        size++;
    }
}
