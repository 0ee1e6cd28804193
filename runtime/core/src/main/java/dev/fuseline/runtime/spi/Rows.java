package dev.fuseline.runtime.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rows of one shape in two arrays. Row {@code r} has its primitives, each widened to a word, at {@code words[r *
 * wordsPerRow]} and its objects at {@code refs[r * refsPerRow]}. Only generated code knows the columns' types.
 */
public class Rows {
    private static final @Nullable Object[] NO_REFS = {};

    public final int wordsPerRow;
    public final int refsPerRow;
    public long[] words;
    public @Nullable Object[] refs;

    /** Keeps the JIT from dropping the loads of a prefetch. */
    protected long touched;

    public Rows(int capacity, int wordsPerRow, int refsPerRow) {
        this.wordsPerRow = wordsPerRow;
        this.refsPerRow = refsPerRow;
        this.words = new long[capacity * wordsPerRow];
        this.refs = refsPerRow == 0 ? NO_REFS : new Object[capacity * refsPerRow];
    }

    /** The object at an index of {@link #refs}, as the type that was put there. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
    public final <T> T ref(int index) {
        return (T) refs[index];
    }

    /** Sets the first columns of a row to those of another. */
    public final void copyColumns(int row, Rows from, int fromRow, int wordCount, int refCount) {
        // Rows are short, so loops beat System.arraycopy.
        for (int i = 0; i < wordCount; i++) {
            words[row * wordsPerRow + i] = from.words[fromRow * from.wordsPerRow + i];
        }
        for (int i = 0; i < refCount; i++) {
            refs[row * refsPerRow + i] = from.refs[fromRow * from.refsPerRow + i];
        }
    }

    /** Sets a row to one that has at least its columns. */
    public final void copyRow(int row, Rows from, int fromRow) {
        copyColumns(row, from, fromRow, wordsPerRow, refsPerRow);
    }

    /** Sets every column of a row to zero or null. */
    public final void clearRow(int row) {
        Arrays.fill(words, row * wordsPerRow, (row + 1) * wordsPerRow, 0);
        Arrays.fill(refs, row * refsPerRow, (row + 1) * refsPerRow, null);
    }
}
