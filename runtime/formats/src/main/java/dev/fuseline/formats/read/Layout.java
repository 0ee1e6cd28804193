package dev.fuseline.formats.read;

/**
 * How one file divides into rows, and how its rows become records. All positions count bytes of UTF-8. A row ends just
 * after a CR or LF that is not part of a value, so a CRLF ends a row and then an empty one, which parsers skip.
 *
 * @param <T> the type of the records
 */
public interface Layout<T> {
    /** Where the first row starts. */
    int dataStart();

    /** Whether a row may hold line breaks, so that only a scan from a known row can find the next. */
    boolean quotesLineBreaks();

    /** The end of the row that starts at {@code from}, or -1 if it does not end by {@code to}. */
    int rowEnd(byte[] bytes, int from, int to);

    /** The end of the last row that ends by {@code to}, or {@code from} if none does. A row starts at {@code from}. */
    int lastRowEnd(byte[] bytes, int from, int to);

    Parser<T> newParser();

    /** Parses blocks, one at a time, not always on the same thread. */
    interface Parser<T> {
        /** Gives the block a record or a rejection for each of its rows that is not blank. */
        void parse(Block<T> block);
    }
}
