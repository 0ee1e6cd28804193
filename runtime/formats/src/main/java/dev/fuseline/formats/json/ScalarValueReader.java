package dev.fuseline.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.fuseline.formats.text.ScalarReader;
import dev.fuseline.formats.text.Scalars;
import dev.fuseline.formats.text.Spelling;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a single value from any JSON scalar, so {@code "12"} serves as a number and {@code 12} as text. */
final class ScalarValueReader extends ValueReader {
    private final String expected;
    private final boolean textLike;
    private final ScalarReader ofStrings;
    private final ScalarReader ofNumbers;

    ScalarValueReader(RecordType<?> type, Spelling spelling) {
        expected = Scalars.isNumber(type.kind()) ? "a number" : "a value of type " + type.name();
        textLike = Scalars.isTextLike(type.kind());
        ofStrings = new ScalarReader(type, spelling);
        ofNumbers = new ScalarReader(type, spelling.withMark(Spelling.DecimalMark.POINT));
    }

    @Override
    @Nullable
    Object read(JsonParser parser, JsonToken token) throws IOException {
        if (token == JsonToken.VALUE_NULL) {
            return null;
        }
        ScalarReader reader = readerFor(parser, token);
        char[] text = parser.getTextCharacters();
        int from = parser.getTextOffset();
        int to = from + parser.getTextLength();
        if (textLike) {
            return reader.read(text, from, to);
        }
        from = ScalarReader.skipSpaces(text, from, to);
        to = ScalarReader.dropSpaces(text, from, to);
        return reader.meansNull(text, from, to) ? null : reader.read(text, from, to);
    }

    void readPrimitive(JsonParser parser, JsonToken token, Row row, int field) throws IOException {
        ScalarReader reader = readerFor(parser, token);
        char[] text = parser.getTextCharacters();
        int from = parser.getTextOffset();
        int to = from + parser.getTextLength();
        if (token == JsonToken.VALUE_STRING && !textLike) {
            from = ScalarReader.skipSpaces(text, from, to);
            to = ScalarReader.dropSpaces(text, from, to);
        }
        reader.readPrimitive(text, from, to, row, field);
    }

    /** Reads the key of a map. */
    Object readKey(String name) {
        return ofStrings.read(name.toCharArray(), 0, name.length());
    }

    private ScalarReader readerFor(JsonParser parser, JsonToken token) throws IOException {
        if (token.isStructStart() || token == JsonToken.VALUE_NULL) {
            throw expected(expected, parser, token);
        }
        return token == JsonToken.VALUE_STRING ? ofStrings : ofNumbers;
    }
}
