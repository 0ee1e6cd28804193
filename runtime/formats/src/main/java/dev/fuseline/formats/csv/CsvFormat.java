package dev.fuseline.formats.csv;

import dev.fuseline.formats.MessageFormat;
import dev.fuseline.formats.read.Layout;
import dev.fuseline.formats.read.RowFormat;
import dev.fuseline.formats.read.TextFile;
import dev.fuseline.formats.text.Spelling;
import dev.fuseline.formats.text.Types;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Files of separated values. */
public final class CsvFormat implements RowFormat {
    private static final int MARK_BYTES = 3;

    private final CsvDialect dialect;
    private final Spelling spelling;

    public CsvFormat(CsvDialect dialect, Spelling spelling) {
        this.dialect = dialect;
        this.spelling = spelling;
    }

    /** Whether a file can have this separator. */
    public static boolean canSeparate(char c) {
        return c > 0 && c < 0x80 && c != '"' && c != '\r' && c != '\n';
    }

    static void checkType(RecordType<?> type) {
        if (type.kind() != Kind.RECORD || type.fields().isEmpty()) {
            throw new ConnectorException("CSV needs a record or a class whose fields are its columns, and "
                    + type.name() + " has no fields. For plain text use Inputs.lines or Outputs.lines.");
        }
        Types.check(type);
    }

    @Override
    public String name() {
        return "CSV";
    }

    @Override
    public void check(RecordType<?> type) {
        checkType(type);
    }

    @Override
    public <T> @Nullable Layout<T> layout(TextFile file, RecordType<T> type) throws IOException {
        Header header;
        if (dialect.header()) {
            header = new HeaderFinder(file, type, dialect).find();
        } else {
            TextFile.Head head = file.head(MARK_BYTES);
            boolean unknown = head.bytes().length < MARK_BYTES && !head.whole();
            header = unknown ? null : Header.implied(type, dialect, head.start());
        }
        return header == null ? null : new Table<>(type, header, new Sample(file, header, type));
    }

    @Override
    public <T> MessageFormat.Decoder<T> messageDecoder(RecordType<T> type) {
        Header header = Header.implied(type, dialect, 0);
        boolean commas = header.syntax().separator() == ',';
        Spelling.Clues clues = new Spelling.Clues() {
            @Override
            public boolean dotIsDecimal() {
                return commas;
            }
        };
        return new CsvParser<>(
                header.syntax(), new RowBinder<>(type, header, dialect, spelling.withClues(clues), null));
    }

    private final class Table<T> implements Layout<T> {
        private final RecordType<T> type;
        private final Header header;
        private final Sample sample;

        Table(RecordType<T> type, Header header, Sample sample) {
            this.type = type;
            this.header = header;
            this.sample = sample;
        }

        @Override
        public int dataStart() {
            return header.dataStart();
        }

        @Override
        public boolean quotesLineBreaks() {
            return true;
        }

        @Override
        public int rowEnd(byte[] bytes, int from, int to) {
            return header.syntax().rowEnd(bytes, from, to);
        }

        @Override
        public int lastRowEnd(byte[] bytes, int from, int to) {
            return header.syntax().lastRowEnd(bytes, from, to);
        }

        @Override
        public Parser<T> newParser() {
            return new CsvParser<>(header.syntax(), new RowBinder<>(type, header, dialect, spelling, sample));
        }
    }
}
