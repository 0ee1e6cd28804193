package dev.fuseline.formats.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.fuseline.formats.read.ByteSearch;
import dev.fuseline.formats.text.BadValue;
import java.io.Reader;
import java.util.Iterator;

/**
 * The rows and cells of CSV under one separator. FastCSV reads the cells. This class also finds where rows end without
 * reading them, by the same rule: a quote opens only at the start of a cell, spaces aside.
 */
final class CsvSyntax {
    private static final byte QUOTE = '"';

    private final char separator;
    private final CsvReader.CsvReaderBuilder strict;
    private final CsvReader.CsvReaderBuilder padded;

    CsvSyntax(char separator) {
        this.separator = separator;
        this.strict = builder(separator);
        this.padded = builder(separator).trimWhitespacesAroundQuotes(true);
    }

    private static CsvReader.CsvReaderBuilder builder(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(Integer.MAX_VALUE);
    }

    char separator() {
        return separator;
    }

    /** Steps through many rows, quickly. It throws at anything unusual, which {@link #readRow} may still read. */
    Iterator<Boolean> rows(Reader text, Cells cells) {
        return strict.build(cells, text).iterator();
    }

    /** Reads one row, given without its line break, into {@code cells}. */
    void readRow(String row, Cells cells) {
        if (row.isEmpty()) {
            cells.beginRecord(1);
            return;
        }
        try {
            strict.build(cells, row).iterator().next();
        } catch (CsvParseException strictFailure) {
            readPadded(row, cells);
        }
    }

    private void readPadded(String row, Cells cells) {
        try {
            // Looking for a second row clears the cells, so that is done with others.
            Iterator<Boolean> rows = padded.build(new Cells.Ignored(), row).iterator();
            rows.next();
            if (!rows.hasNext()) {
                padded.build(cells, row).iterator().next();
                return;
            }
        } catch (CsvParseException e) {
            // Reported below.
        }
        throw BadValue.of(row, "has a quote that is not closed, or text after a closing quote");
    }

    /** The end of the row that starts at {@code from}, after its line break; or -1. */
    int rowEnd(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            if (ByteSearch.isLineBreak(bytes[at])) {
                return at + 1;
            }
            at = bytes[at] == QUOTE && opens(bytes, from, at) ? afterQuoted(bytes, at, to) : at + 1;
        }
        return -1;
    }

    /** The end of the last whole row, or {@code from}. It looks only at the quotes and at the bytes just before them. */
    int lastRowEnd(byte[] bytes, int from, int to) {
        int last = from;
        int unquotedFrom = from;
        int at = from;
        while (at < to) {
            int quote = ByteSearch.indexOf(bytes, at, to, QUOTE);
            if (quote < to && opens(bytes, from, quote)) {
                last = Math.max(last, ByteSearch.lastLineEnd(bytes, unquotedFrom, quote));
                unquotedFrom = afterQuoted(bytes, quote, to);
            }
            at = Math.max(quote + 1, unquotedFrom);
        }
        return Math.max(last, ByteSearch.lastLineEnd(bytes, unquotedFrom, to));
    }

    private boolean opens(byte[] bytes, int rowStart, int quote) {
        int at = quote - 1;
        while (at >= rowStart && bytes[at] == ' ' && separator != ' ') {
            at--;
        }
        return at < rowStart || bytes[at] == separator || ByteSearch.isLineBreak(bytes[at]);
    }

    /** The position after the quote that closes the one at {@code opening}, or {@code to}. */
    private static int afterQuoted(byte[] bytes, int opening, int to) {
        int at = ByteSearch.indexOf(bytes, opening + 1, to, QUOTE) + 1;
        while (at < to && bytes[at] == QUOTE) {
            at = ByteSearch.indexOf(bytes, at + 1, to, QUOTE) + 1;
        }
        return Math.min(at, to);
    }
}
