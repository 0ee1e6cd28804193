package dev.fuseline.formats.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.fuseline.formats.text.Types;
import dev.fuseline.formats.write.RowEncoding;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.sink.AtomicFileOutput.Encoder;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;

/** Writes one JSON value to a line. */
public final class JsonEncoding implements RowEncoding {
    @Override
    public String extension() {
        return ".jsonl";
    }

    @Override
    public void check(RecordType<?> type) {
        Types.check(type);
    }

    @Override
    public <T> Encoder<T> open(RecordType<T> type, OutputStream out, boolean startOfFile) throws IOException {
        ValueWriter writer = ValueWriter.of(type);
        JsonGenerator json = Json.FACTORY.createGenerator(out);
        return new Encoder<>() {
            @Override
            public void write(T record) throws IOException {
                writer.write(record, json);
                json.writeRaw('\n');
            }

            @Override
            public void flush() throws IOException {
                json.flush();
            }
        };
    }

    /** Writes the values of one type as strings of JSON, for the cells of a CSV file. One thread owns an instance. */
    public static final class AsText {
        private final ValueWriter writer;

        public AsText(RecordType<?> type) {
            writer = ValueWriter.of(type);
        }

        public String write(Object value) throws IOException {
            StringWriter text = new StringWriter();
            try (JsonGenerator json = Json.FACTORY.createGenerator(text)) {
                writer.write(value, json);
            }
            return text.toString();
        }
    }
}
