package dev.fuseline.formats.csv;

/**
 * What the user has said about a CSV file.
 *
 * @param separator the separator, or {@link #DETECT}
 * @param header false if the columns are the record's fields, in order, with no header
 * @param keepSpaces true to keep the spaces around text that is not quoted
 * @param verbatim true to write even the text that a spreadsheet would execute as it is
 */
public record CsvDialect(char separator, boolean header, boolean keepSpaces, boolean verbatim) {
    public static final char DETECT = 0;
    public static final CsvDialect DEFAULT = new CsvDialect(DETECT, true, false, false);

    char separatorOrComma() {
        return separator == DETECT ? ',' : separator;
    }
}
