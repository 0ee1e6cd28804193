package dev.fuseline.formats.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.fuseline.formats.json.JsonEncoding;
import dev.fuseline.formats.text.NumberSpelling;
import dev.fuseline.formats.text.ScalarReader;
import dev.fuseline.formats.text.Scalars;
import dev.fuseline.formats.text.Spelling;
import dev.fuseline.formats.text.Types;
import dev.fuseline.formats.write.RowEncoding;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import dev.fuseline.runtime.sink.AtomicFileOutput.Encoder;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes records as CSV that {@link CsvFormat} reads back as they were. */
public final class CsvEncoding implements RowEncoding {
    private final CsvDialect dialect;
    private final boolean decimalComma;
    private final boolean dotNeedsProof;

    public CsvEncoding(CsvDialect dialect, Spelling spelling) {
        this.dialect = dialect;
        this.decimalComma = spelling.mark() == Spelling.DecimalMark.COMMA;
        this.dotNeedsProof = spelling.mark() == null && dialect.separatorOrComma() != ',';
    }

    @Override
    public String extension() {
        return ".csv";
    }

    @Override
    public void check(RecordType<?> type) {
        CsvFormat.checkType(type);
    }

    @Override
    public <T> Encoder<T> open(RecordType<T> type, OutputStream out, boolean startOfFile) throws IOException {
        Writer<T> writer = new Writer<>(type, out);
        if (startOfFile && dialect.header()) {
            writer.writeHeader();
        }
        return writer;
    }

    private final class Writer<T> implements Encoder<T>, QuoteStrategy {
        private final RecordType<T> type;
        private final List<Field> fields;
        private final Kind[] kinds;
        private final JsonEncoding.@Nullable AsText[] nested;
        private final Row row;
        private final @Nullable String[] cells;
        private final CsvWriter csv;
        private boolean allEmpty;

        Writer(RecordType<T> type, OutputStream out) {
            this.type = type;
            fields = type.fields();
            row = type.newRow();
            cells = new String[fields.size()];
            kinds = new Kind[cells.length];
            nested = new JsonEncoding.AsText[cells.length];
            for (int i = 0; i < cells.length; i++) {
                RecordType<?> valueType = Types.valueType(fields.get(i));
                kinds[i] = valueType.kind();
                nested[i] = Scalars.isScalar(kinds[i]) ? null : new JsonEncoding.AsText(valueType);
            }
            // An encoder of its own reports half a surrogate pair, where a charset would write a question mark.
            csv = CsvWriter.builder()
                    .fieldSeparator(dialect.separatorOrComma())
                    .lineDelimiter(LineDelimiter.LF)
                    .quoteStrategy(this)
                    .build(new OutputStreamWriter(new Unflushed(out), StandardCharsets.UTF_8.newEncoder()));
        }

        void writeHeader() throws IOException {
            for (int i = 0; i < cells.length; i++) {
                cells[i] = fields.get(i).name();
            }
            writeCells();
        }

        @Override
        public void write(T record) throws IOException {
            type.spread(record, row);
            allEmpty = true;
            for (int i = 0; i < cells.length; i++) {
                String cell = cell(i);
                cells[i] = cell;
                allEmpty &= cell == null || cell.isEmpty();
            }
            // A row of nothing would be skipped as blank.
            if (allEmpty && cells[0] == null) {
                cells[0] = isString(0) ? "" : "NA";
            }
            writeCells();
        }

        private @Nullable String cell(int i) throws IOException {
            Kind kind = kinds[i];
            if (fields.get(i).isPrimitive()) {
                return localised(kind, Scalars.writePrimitive(kind, row, i));
            }
            Object value = row.getObject(i) instanceof Optional<?> maybe ? maybe.orElse(null) : row.getObject(i);
            JsonEncoding.AsText json = nested[i];
            if (value == null) {
                return null;
            }
            if (json != null) {
                return json.write(value);
            }
            String text = Scalars.write(kind, value);
            boolean guarded = !dialect.verbatim() && Scalars.isTextLike(kind) && kind != Kind.CHAR;
            return guarded && Formulas.wouldRun(text) ? "'" + text : localised(kind, text);
        }

        private String localised(Kind kind, String text) {
            if (!Scalars.isNumber(kind)) {
                return text;
            }
            // Where 1.234 might be read as 1234, it is spelled so that it cannot.
            if (dotNeedsProof && text.indexOf('.') >= 0 && NumberSpelling.provenMark(text) == null) {
                return text + (kind == Kind.BIG_DECIMAL ? "E0" : "0");
            }
            return decimalComma ? text.replace('.', ',') : text;
        }

        private void writeCells() throws IOException {
            try {
                csv.writeRecord(cells);
            } catch (UncheckedIOException e) {
                throw explained(e.getCause());
            }
        }

        @Override
        public void flush() throws IOException {
            try {
                csv.flush();
            } catch (IOException e) {
                throw explained(e);
            }
        }

        private IOException explained(@Nullable IOException failure) {
            if (failure == null || failure instanceof CharacterCodingException) {
                throw new ConnectorException(
                        "A text in a " + type.name() + " holds half a surrogate pair, which UTF-8 cannot store",
                        failure);
            }
            return failure;
        }

        @Override
        public boolean quoteEmpty(int line, int column) {
            return !isString(column) || (allEmpty && column == 0);
        }

        /** Quotes what would otherwise be trimmed, or read as null. */
        @Override
        public boolean quoteValue(int line, int column, String value) {
            if (!Scalars.isTextLike(kinds[column]) || (allEmpty && column == 0)) {
                return false;
            }
            return ScalarReader.isSpace(value.charAt(0))
                    || ScalarReader.isSpace(value.charAt(value.length() - 1))
                    || value.charAt(0) == '\ufeff'
                    || (!isString(column) && Scalars.isNullWord(value));
        }

        private boolean isString(int column) {
            return fields.get(column).type().kind() == Kind.STRING;
        }
    }

    /** Leaves it to the stream's owner to say when it is flushed. */
    private static final class Unflushed extends FilterOutputStream {
        Unflushed(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            out.write(bytes, from, length);
        }

        @Override
        public void flush() {}
    }
}
