package dev.fuseline.formats.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import dev.fuseline.formats.MessageFormat;
import dev.fuseline.formats.read.Block;
import dev.fuseline.formats.read.ByteSearch;
import dev.fuseline.formats.read.Layout;
import dev.fuseline.formats.read.RowFormat;
import dev.fuseline.formats.read.TextFile;
import dev.fuseline.formats.text.BadValue;
import dev.fuseline.formats.text.Spelling;
import dev.fuseline.formats.text.Types;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.RecordType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Files of one JSON value to a line. */
public final class JsonLinesFormat implements RowFormat {
    private static final int MARK_BYTES = 3;

    private final Spelling spelling;

    public JsonLinesFormat(Spelling spelling) {
        this.spelling = spelling;
    }

    @Override
    public String name() {
        return "JSON Lines";
    }

    @Override
    public void check(RecordType<?> type) {
        Types.check(type);
    }

    @Override
    public <T> @Nullable Layout<T> layout(TextFile file, RecordType<T> type) throws IOException {
        TextFile.Head head = file.head(MARK_BYTES);
        return head.bytes().length < MARK_BYTES && !head.whole() ? null : new Lines<>(type, spelling, head.start());
    }

    @Override
    public <T> MessageFormat.Decoder<T> messageDecoder(RecordType<T> type) {
        JsonDecoder<T> decoder = new JsonDecoder<>(type, spelling);
        return message -> {
            try {
                return decoder.decode(message, 0, message.length);
            } catch (BadValue e) {
                throw new ConnectorException(e.describe("property"));
            }
        };
    }

    private record Lines<T>(RecordType<T> type, Spelling spelling, int dataStart) implements Layout<T> {
        @Override
        public boolean quotesLineBreaks() {
            return false;
        }

        @Override
        public int rowEnd(byte[] bytes, int from, int to) {
            return ByteSearch.lineEnd(bytes, from, to);
        }

        @Override
        public int lastRowEnd(byte[] bytes, int from, int to) {
            return Math.max(from, ByteSearch.lastLineEnd(bytes, from, to));
        }

        @Override
        public Parser<T> newParser() {
            return new LineParser<>(new JsonDecoder<>(type, spelling));
        }
    }

    /** One Jackson parser runs over many lines. A line that it stumbles on is read again alone, for the verdict. */
    private static final class LineParser<T> implements Layout.Parser<T> {
        private final JsonDecoder<T> decoder;

        LineParser(JsonDecoder<T> decoder) {
            this.decoder = decoder;
        }

        @Override
        public void parse(Block<T> block) {
            int at = parseGoodLines(block, block.from());
            while (at < block.to()) {
                at = parseGoodLines(block, parseOneLine(block, at));
            }
        }

        /** Returns the start of the first line that it did not take. */
        private int parseGoodLines(Block<T> block, int from) {
            byte[] bytes = block.bytes();
            int to = block.to();
            int at = skipBlank(bytes, from, to);
            int base = at;
            try (JsonParser parser = Json.FACTORY.createParser(bytes, base, to - base)) {
                while (at < to && (bytes[at] == '{' || bytes[at] == '[')) {
                    T record = decoder.readNext(parser);
                    JsonLocation location = parser.currentLocation();
                    int end = base + (int) location.getByteOffset();
                    boolean onOneLine = end - (location.getColumnNr() - 1) <= at;
                    int next = skipBlank(bytes, end, to);
                    if (!onOneLine || (next < to && ByteSearch.lineEnd(bytes, end, next) < 0)) {
                        break;
                    }
                    block.add(record);
                    at = next;
                }
            } catch (BadValue | IOException e) {
                return at;
            }
            return at;
        }

        private int parseOneLine(Block<T> block, int start) {
            byte[] bytes = block.bytes();
            int from = Math.max(block.from(), ByteSearch.lastLineEnd(bytes, block.from(), start));
            int lineEnd = ByteSearch.lineEnd(bytes, start, block.to());
            int to = lineEnd < 0 ? block.to() : lineEnd - 1;
            try {
                block.add(decoder.decode(bytes, from, to));
            } catch (BadValue e) {
                String hint =
                        bytes[start] == '[' ? " (JSON Lines has one value to a line, with no array around them)" : "";
                String reason = TextFile.charsetProblem(bytes, from, to);
                block.reject(from, to, reason != null ? reason : e.describe("property") + hint);
            }
            return to;
        }

        private static int skipBlank(byte[] bytes, int from, int to) {
            int at = from;
            while (at < to && (bytes[at] == '\n' || bytes[at] == '\r' || bytes[at] == ' ' || bytes[at] == '\t')) {
                at++;
            }
            return at;
        }
    }
}
