package dev.fuseline.formats.csv;

import dev.fuseline.formats.read.ByteSearch;
import dev.fuseline.formats.read.TextFile;
import dev.fuseline.formats.text.BadValue;
import dev.fuseline.formats.text.Names;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.RecordType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a file's header and separator: the first line that, under some separator, names every field of the record. */
final class HeaderFinder {
    static final int MOST_HEAD_BYTES = 1024 * 1024;

    private static final int USUAL_HEAD_BYTES = 16 * 1024;
    private static final int MOST_LINES = 100;
    private static final int MOST_LISTED = 30;
    private static final String SEPARATORS = ",;\t|";
    private static final String EXCEL_HINT = "sep=";

    private final TextFile file;
    private final RecordType<?> type;
    private final CsvDialect dialect;
    private final Cells.Texts cells = new Cells.Texts();

    // The line that comes closest, for the message.
    private List<String> nearest = List.of();
    private List<String> nearestMissing = List.of();
    private int nearestLine;
    private @Nullable String nearestCharsetProblem;

    HeaderFinder(TextFile file, RecordType<?> type, CsvDialect dialect) {
        this.file = file;
        this.type = type;
        this.dialect = dialect;
    }

    /** The header, or null if the file has no whole line that is not blank. */
    @Nullable
    Header find() throws IOException {
        TextFile.Head head = file.head(USUAL_HEAD_BYTES);
        Header header = search(head);
        if (header == null && head.bytes().length == USUAL_HEAD_BYTES) {
            head = file.head(MOST_HEAD_BYTES);
            header = search(head);
        }
        if (header == null && nearestLine > 0) {
            throw missingColumns();
        }
        if (header == null && head.bytes().length == MOST_HEAD_BYTES) {
            throw new ConnectorException(file.path() + " has no header within the limit of its first megabyte");
        }
        return header;
    }

    private @Nullable Header search(TextFile.Head head) {
        byte[] bytes = head.bytes();
        String separators = separators(head);
        int at = head.start();
        for (int line = 1; line <= MOST_LINES && at >= 0 && at < bytes.length; line++) {
            for (int i = 0; i < separators.length(); i++) {
                Header header = tryLine(head, at, line, new CsvSyntax(separators.charAt(i)));
                if (header != null) {
                    return header;
                }
            }
            at = skipLineFeed(bytes, ByteSearch.lineEnd(bytes, at, bytes.length));
        }
        return null;
    }

    private String separators(TextFile.Head head) {
        if (dialect.separator() != CsvDialect.DETECT) {
            return String.valueOf(dialect.separator());
        }
        int length = Math.min(EXCEL_HINT.length() + 1, head.bytes().length - head.start());
        String start = new String(head.bytes(), head.start(), length, StandardCharsets.US_ASCII);
        boolean hinted = start.length() > EXCEL_HINT.length()
                && start.startsWith(EXCEL_HINT)
                && CsvFormat.canSeparate(start.charAt(EXCEL_HINT.length()));
        return hinted ? start.charAt(EXCEL_HINT.length()) + SEPARATORS : SEPARATORS;
    }

    private @Nullable Header tryLine(TextFile.Head head, int from, int line, CsvSyntax syntax) {
        int end = read(head, from, syntax);
        if (end < 0 || cells.isBlank()) {
            return null;
        }
        List<String> names = List.copyOf(cells.texts());
        List<String> missing = missingFrom(names);
        if (missing.isEmpty()) {
            boolean quotesAll = cells.allQuoted();
            int dataStart = skipLineFeed(head.bytes(), end);
            boolean trailing =
                    read(head, dataStart, syntax) >= 0 && cells.count() == names.size() + 1 && cells.lastIsBlank();
            return new Header(syntax, names, assign(names, line), dataStart, quotesAll, trailing);
        }
        boolean closer = missing.size() < nearestMissing.size()
                || (missing.size() == nearestMissing.size() && line == nearestLine && names.size() > nearest.size());
        if (nearestLine == 0 || closer) {
            nearest = names;
            nearestMissing = missing;
            nearestLine = line;
            nearestCharsetProblem = TextFile.charsetProblem(head.bytes(), from, end);
        }
        return null;
    }

    /** Reads the row at {@code from} into the cells and returns its end, or -1 if it is not whole or not CSV. */
    private int read(TextFile.Head head, int from, CsvSyntax syntax) {
        byte[] bytes = head.bytes();
        int end = syntax.rowEnd(bytes, from, bytes.length);
        if (end < 0 && !head.whole()) {
            return -1;
        }
        try {
            int length = (end < 0 ? bytes.length : end - 1) - from;
            syntax.readRow(new String(bytes, from, length, StandardCharsets.UTF_8), cells);
        } catch (BadValue e) {
            return -1;
        }
        return end < 0 ? bytes.length : end;
    }

    private List<String> missingFrom(List<String> names) {
        List<String> loose = loose(names);
        List<String> missing = new ArrayList<>();
        for (Field field : type.fields()) {
            if (!loose.contains(Names.loose(field.name()))) {
                missing.add(field.name());
            }
        }
        return missing;
    }

    /** Gives each field the column that is spelled as it is, or else the one that matches it loosely. */
    private List<Integer> assign(List<String> names, int line) {
        List<String> loose = loose(names);
        List<Integer> fields = new ArrayList<>(Collections.nCopies(names.size(), -1));
        for (Field field : type.fields()) {
            boolean exact = names.contains(field.name());
            List<String> candidates = exact ? names : loose;
            String wanted = exact ? field.name() : Names.loose(field.name());
            int column = candidates.indexOf(wanted);
            int other = candidates.lastIndexOf(wanted);
            if (other != column) {
                throw new ConnectorException(file.path() + ":" + line + ": columns " + (column + 1) + " and "
                        + (other + 1) + " both match the field " + field.javaName()
                        + ". Rename one, or give its exact spelling with @Name.");
            }
            if (fields.set(column, field.index()) >= 0) {
                throw new ConnectorException(file.path() + ":" + line + ": the column "
                        + BadValue.quote(names.get(column)) + " matches two fields of " + type.name()
                        + ". Tell them apart with @Name.");
            }
        }
        return fields;
    }

    private ConnectorException missingColumns() {
        String place = file.path() + ":" + nearestLine + ": ";
        if (nearestCharsetProblem != null) {
            return new ConnectorException(place + nearestCharsetProblem);
        }
        boolean none = nearestMissing.size() == type.fields().size();
        return new ConnectorException(place + "no column for " + list(nearestMissing) + " of " + type.name()
                + ". The line has " + list(nearest) + ". @Name on a field gives its column another name."
                + (none ? " The options separator(...) and noHeader() describe other kinds of file." : ""));
    }

    private static String list(List<String> names) {
        StringBuilder out = new StringBuilder();
        for (String name : names.subList(0, Math.min(names.size(), MOST_LISTED))) {
            out.append(out.length() == 0 ? "" : ", ").append(BadValue.quote(name));
        }
        return names.size() > MOST_LISTED ? out + ", ..." : out.toString();
    }

    private static List<String> loose(List<String> names) {
        List<String> loose = new ArrayList<>(names.size());
        for (String name : names) {
            loose.add(Names.loose(name));
        }
        return loose;
    }

    /** Moves from the end of a row past the LF of its CRLF. */
    static int skipLineFeed(byte[] bytes, int at) {
        return at > 0 && at < bytes.length && bytes[at - 1] == '\r' && bytes[at] == '\n' ? at + 1 : at;
    }
}
