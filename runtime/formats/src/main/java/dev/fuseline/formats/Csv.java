package dev.fuseline.formats;

import dev.fuseline.formats.csv.CsvDialect;
import dev.fuseline.formats.csv.CsvEncoding;
import dev.fuseline.formats.csv.CsvFormat;
import dev.fuseline.formats.read.RowFormat;
import dev.fuseline.formats.text.BadValue;
import dev.fuseline.formats.write.RowEncoding;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.nio.file.Path;

/**
 * Files of separated values, one record to a row. Columns match the record's fields by name, ignoring case, spaces,
 * hyphens and underscores, and other columns are ignored. The field names also tell which line is the header and what
 * separates it. A list, a map or a nested record is JSON in one cell.
 *
 * <pre>{@code
 * record Flight(Instant schedDep, String carrier, Integer arrDelay) {}
 *
 * @Source Input<Flight> flights() { return Csv.read(file); }
 * }</pre>
 */
public final class Csv {
    private Csv() {}

    /** The default options, from which to set others. */
    public static Format format() {
        return new Format(Settings.DEFAULT, CsvDialect.DEFAULT);
    }

    /** {@link TextFormat#read} with the default options. */
    public static <T> Input<T> read(Path path) {
        return format().read(path);
    }

    /** As {@link #read(Path)}. */
    public static <T> Input<T> read(String path) {
        return read(Path.of(path));
    }

    /** {@link TextFormat#watch} with the default options. */
    public static <T> Input<T> watch(Path path) {
        return format().watch(path);
    }

    /** {@link TextFormat#follow} with the default options. */
    public static <T> Input<T> follow(Path path) {
        return format().follow(path);
    }

    /** {@link TextFormat#write} with the default options. */
    public static <T> Output<T> write(Path file) {
        return format().write(file);
    }

    /** As {@link #write(Path)}. */
    public static <T> Output<T> write(String file) {
        return write(Path.of(file));
    }

    /** {@link TextFormat#writeParts} with the default options. */
    public static <T> Output<T> writeParts(Path folder) {
        return format().writeParts(folder);
    }

    /** As {@link #writeParts(Path)}. */
    public static <T> Output<T> writeParts(String folder) {
        return writeParts(Path.of(folder));
    }

    /** CSV with its options. */
    public static final class Format extends TextFormat<Format> {
        private final CsvDialect dialect;

        private Format(Settings settings, CsvDialect dialect) {
            super(settings);
            this.dialect = dialect;
        }

        /** Reads and writes with this separator. By default a comma is written, and {@code , ; |} or a tab is read. */
        public Format separator(char separator) {
            if (!CsvFormat.canSeparate(separator)) {
                throw new ConnectorException(BadValue.quote(String.valueOf(separator))
                        + " cannot separate cells: choose an ASCII character other than a quote or a line break.");
            }
            return with(new CsvDialect(separator, dialect.header(), dialect.keepSpaces(), dialect.verbatim()));
        }

        /** Reads and writes no header: the columns are the record's fields, in order. */
        public Format noHeader() {
            return with(new CsvDialect(dialect.separator(), false, dialect.keepSpaces(), dialect.verbatim()));
        }

        /** Keeps the spaces around text that is not quoted. */
        public Format keepSpaces() {
            return with(new CsvDialect(dialect.separator(), dialect.header(), true, dialect.verbatim()));
        }

        /** Writes text that a spreadsheet would execute as it is. By default it gets a leading apostrophe. */
        public Format verbatim() {
            return with(new CsvDialect(dialect.separator(), dialect.header(), dialect.keepSpaces(), true));
        }

        private Format with(CsvDialect changed) {
            return new Format(settings, changed);
        }

        @Override
        Format with(Settings changed) {
            return new Format(changed, dialect);
        }

        @Override
        RowFormat rows() {
            return new CsvFormat(dialect, settings.spelling());
        }

        @Override
        RowEncoding encoding() {
            return new CsvEncoding(dialect, settings.spelling());
        }
    }
}
