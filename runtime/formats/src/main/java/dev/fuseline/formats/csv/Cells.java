package dev.fuseline.formats.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.ArrayList;
import java.util.List;

/** Takes the cells of a row from FastCSV, in place, with no string made for them. */
abstract class Cells extends CsvCallbackHandler<Boolean> {
    private int count;
    private int filled;
    private boolean lastIsBlank;

    /** A new row starts. */
    abstract void begin();

    /** The text is valid during the call only. */
    abstract void cell(int column, char[] text, int from, int to, boolean quoted);

    final int count() {
        return count;
    }

    /** Whether the row has nothing but spaces and separators. */
    final boolean isBlank() {
        return filled == 0;
    }

    final boolean lastIsBlank() {
        return lastIsBlank;
    }

    @Override
    protected final void beginRecord(long line) {
        count = 0;
        filled = 0;
        begin();
    }

    @Override
    protected final void addField(char[] text, int from, int length, boolean quoted) {
        lastIsBlank = !quoted && (length == 0 || (text[from] <= ' ' && isOnlySpaces(text, from, from + length)));
        if (!lastIsBlank) {
            filled++;
        }
        cell(count++, text, from, from + length, quoted);
    }

    private static boolean isOnlySpaces(char[] text, int from, int to) {
        int at = from;
        while (at < to && text[at] == ' ') {
            at++;
        }
        if (at < to && text[at] == '"') {
            throw new CsvParseException("A space stands before a quote");
        }
        while (at < to && (text[at] == ' ' || text[at] == '\t')) {
            at++;
        }
        return at == to;
    }

    @Override
    protected final RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected final int getFieldCount() {
        return count;
    }

    @Override
    protected final void setComment(char[] text, int from, int length) {
        throw new IllegalStateException("Comments are switched off");
    }

    @Override
    protected final void setEmpty() {
        // The row stays blank.
    }

    @Override
    protected final Boolean buildRecord() {
        return Boolean.TRUE;
    }

    /** Keeps nothing. */
    static final class Ignored extends Cells {
        @Override
        void begin() {}

        @Override
        void cell(int column, char[] text, int from, int to, boolean quoted) {}
    }

    /** Keeps the cells as strings, for the few rows that say what a file looks like. */
    static final class Texts extends Cells {
        private final List<String> texts = new ArrayList<>();
        private boolean allQuoted;

        List<String> texts() {
            return texts;
        }

        boolean allQuoted() {
            return allQuoted;
        }

        @Override
        void begin() {
            texts.clear();
            allQuoted = true;
        }

        @Override
        void cell(int column, char[] text, int from, int to, boolean quoted) {
            texts.add(new String(text, from, to - from).strip());
            allQuoted &= quoted;
        }
    }
}
