package dev.fuseline.runtime.spi.time;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One key's values in order of time, equal times in order of arrival. They lie in short sorted pages, so that adding
 * anywhere stays cheap however many there are. An instance is the first page, which for most keys is the only one.
 */
public final class Timeline {
    private static final int PAGE_SIZE = 128;

    private long[] times;
    private @Nullable Object[] values;
    private int first;
    private int end;
    private @Nullable Timeline next;

    // Only in the first page: the others, in order. No page is empty unless it is the only one.
    private @Nullable List<Timeline> laterPages;

    /** A place in a timeline. It holds until that timeline changes. */
    public static final class Position {
        private @Nullable Timeline page;
        private int index;

        /** Moves to just before the first value at or after a time. */
        public void seek(@Nullable Timeline timeline, long time) {
            if (timeline == null) {
                page = null;
                return;
            }
            Timeline found = time == Long.MIN_VALUE ? timeline : timeline.page(timeline.pageFor(time - 1));
            index = (time == Long.MIN_VALUE ? found.first : found.indexAfter(time - 1)) - 1;
            page = found;
        }

        /** Moves to the next value, and says whether there is one with a time up to {@code limit}. */
        public boolean advance(long limit) {
            Timeline current = page;
            if (current != null && ++index == current.end) {
                current = current.next;
                page = current;
                index = current == null ? 0 : current.first;
            }
            return current != null && current.times[index] <= limit;
        }

        @SuppressWarnings("NullAway") // Only after advance said yes.
        public long time() {
            return page.times[index];
        }

        @SuppressWarnings("NullAway")
        public Object value() {
            return page.values[index];
        }

        @SuppressWarnings("NullAway")
        public void replace(Object value) {
            page.values[index] = value;
        }
    }

    public Timeline() {
        this(2);
    }

    private Timeline(int capacity) {
        times = new long[capacity];
        values = new Object[capacity];
    }

    public boolean isEmpty() {
        return first == end;
    }

    public long firstTime() {
        return times[first];
    }

    public void add(long time, @Nullable Object value) {
        int number = pageFor(time);
        Timeline page = page(number);
        if (page.end - page.first == PAGE_SIZE) {
            Timeline upper = split(number, time);
            if (upper.isEmpty() || time >= upper.firstTime()) {
                page = upper;
            }
        }
        page.insert(time, value);
    }

    public boolean contains(long time) {
        Timeline page = page(pageFor(time));
        int after = page.indexAfter(time);
        return after > page.first && page.times[after - 1] == time;
    }

    /** Removes the last value at a time, if there is one. */
    public void remove(long time) {
        if (contains(time)) {
            int number = pageFor(time);
            Timeline page = page(number);
            page.move(page.indexAfter(time), -1);
            page.values[--page.end] = null;
            dropIfEmpty(number);
        }
    }

    public @Nullable Object removeFirst() {
        Object value = values[first];
        values[first++] = null;
        dropIfEmpty(0);
        return value;
    }

    private Timeline page(int number) {
        return number == 0 || laterPages == null ? this : laterPages.get(number - 1);
    }

    /** The number of the last page that starts at or before a time, else 0. */
    private int pageFor(long time) {
        int low = 0;
        int high = laterPages == null ? 0 : laterPages.size();
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (page(middle).firstTime() <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private int indexAfter(long time) {
        if (first == end || times[end - 1] <= time) {
            return end;
        }
        int low = first;
        int high = end - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times[middle] <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void insert(long time, @Nullable Object value) {
        if (end == times.length) {
            int count = end - first;
            int capacity = 2 * count > times.length ? Math.min(2 * times.length, 2 * PAGE_SIZE) : times.length;
            times = Arrays.copyOfRange(times, first, first + capacity);
            values = Arrays.copyOfRange(values, first, first + capacity);
            first = 0;
            end = count;
        }
        int at = indexAfter(time);
        if (at < end) {
            move(at, 1);
        }
        times[at] = time;
        values[at] = value;
        end++;
    }

    private void move(int from, int by) {
        System.arraycopy(times, from, times, from + by, end - from);
        System.arraycopy(values, from, values, from + by, end - from);
    }

    /** Adds a page after a full one. It takes half the values, or none if the timeline is only growing at its end. */
    private Timeline split(int number, long time) {
        Timeline page = page(number);
        Timeline upper = new Timeline(PAGE_SIZE);
        upper.end = page.next == null && page.times[page.end - 1] <= time ? 0 : PAGE_SIZE / 2;
        page.end -= upper.end;
        System.arraycopy(page.times, page.end, upper.times, 0, upper.end);
        System.arraycopy(page.values, page.end, upper.values, 0, upper.end);
        Arrays.fill(page.values, page.end, page.end + upper.end, null);
        upper.next = page.next;
        page.next = upper;
        if (laterPages == null) {
            laterPages = new ArrayList<>();
        }
        laterPages.add(number, upper);
        return upper;
    }

    private void dropIfEmpty(int number) {
        Timeline page = page(number);
        if (!page.isEmpty()) {
            return;
        }
        if (laterPages == null || laterPages.isEmpty()) {
            first = 0;
            end = 0;
        } else if (number > 0) {
            page(number - 1).next = page.next;
            laterPages.remove(number - 1);
        } else {
            Timeline second = laterPages.remove(0);
            times = second.times;
            values = second.values;
            first = second.first;
            end = second.end;
            next = second.next;
        }
    }
}
