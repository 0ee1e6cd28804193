package dev.fuseline.formats.csv;

import dev.fuseline.formats.text.BadValue;
import dev.fuseline.formats.text.Spelling;
import dev.fuseline.formats.text.Types;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import org.jspecify.annotations.Nullable;

/** Makes a record of the cells of each row. One thread owns an instance. */
final class RowBinder<T> extends Cells {
    private final RecordType<T> type;
    private final Header header;
    private final int requiredCells;
    private final @Nullable Column[] columns;
    private final Row row;
    private @Nullable BadValue problem;

    /** Without a sample, as for a message, nothing but the options settles a value with two readings. */
    RowBinder(RecordType<T> type, Header header, CsvDialect dialect, Spelling spelling, @Nullable Sample sample) {
        this.type = type;
        this.header = header;
        this.requiredCells = header.requiredCells();
        this.columns = new Column[header.fields().size()];
        this.row = type.newRow();
        for (int i = 0; i < columns.length; i++) {
            int field = header.fields().get(i);
            if (field >= 0) {
                Spelling.Clues clues = sample == null ? spelling.clues() : sample.cluesFor(i);
                columns[i] =
                        new Column(type.fields().get(field), spelling, clues, dialect.keepSpaces(), header.quotesAll());
            }
        }
    }

    @Override
    void begin() {
        problem = null;
    }

    @Override
    void cell(int index, char[] text, int from, int to, boolean quoted) {
        Column column = index < columns.length ? columns[index] : null;
        if (column != null) {
            try {
                column.read(text, from, to, quoted, row);
            } catch (BadValue e) {
                problem = problem != null ? problem : e.within(header.names().get(index));
            }
        }
    }

    /** The record of the row just read. */
    T record() {
        if (count() != columns.length) {
            checkCount();
        }
        if (problem != null) {
            throw problem;
        }
        return Types.build(type, row);
    }

    // An extra cell, even an empty one, is usually a separator in a value, which has shifted the cells after it.
    private void checkCount() {
        boolean fits = count() < columns.length
                ? count() >= requiredCells
                : header.trailingSeparator() && count() == columns.length + 1 && lastIsBlank();
        if (!fits) {
            throw new BadValue(
                    "the row has " + count() + (count() == 1 ? " cell" : " cells") + ", not " + columns.length
                            + (count() > columns.length ? "; a value that holds the separator needs quotes" : ""));
        }
    }
}
