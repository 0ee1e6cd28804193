package dev.fuseline.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.fuseline.formats.text.BadValue;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the JSON values of one type. One thread owns an instance. */
abstract class ValueReader {
    /**
     * Reads the value that starts at the parser's current token, and leaves the parser on its last.
     *
     * @throws BadValue if it is well-formed so far, but does not fit the type
     */
    abstract @Nullable Object read(JsonParser parser, JsonToken token) throws IOException;

    static BadValue expected(String what, JsonParser parser, JsonToken token) throws IOException {
        String found = token == JsonToken.START_OBJECT
                ? "an object"
                : token == JsonToken.START_ARRAY
                        ? "an array"
                        : token == JsonToken.VALUE_NULL ? "null" : BadValue.quote(parser.getText());
        return new BadValue("expected " + what + ", found " + found);
    }
}
