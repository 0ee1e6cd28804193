package dev.fuseline.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.fuseline.formats.text.BadValue;
import dev.fuseline.formats.text.Spelling;
import dev.fuseline.runtime.binding.RecordType;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Reads one JSON value at a time: a line, a message or a CSV cell. It throws {@link BadValue}. One thread owns an
 * instance.
 *
 * @param <T> the type of the values
 */
public final class JsonDecoder<T> {
    private final ValueReader reader;

    public JsonDecoder(RecordType<T> type, Spelling spelling) {
        reader = new ValueReaders(spelling).of(type);
    }

    public T decode(byte[] bytes, int from, int to) {
        try (JsonParser parser = Json.FACTORY.createParser(bytes, from, to - from)) {
            return readAlone(parser);
        } catch (IOException e) {
            throw explain(e);
        }
    }

    public T decode(char[] text, int from, int to) {
        try (JsonParser parser = Json.FACTORY.createParser(text, from, to - from)) {
            return readAlone(parser);
        } catch (IOException e) {
            throw explain(e);
        }
    }

    @SuppressWarnings("unchecked") // The reader was built from the description of T.
    T readNext(JsonParser parser) throws IOException {
        JsonToken token = parser.nextToken();
        Object value = token == null ? null : reader.read(parser, token);
        if (value == null) {
            throw new BadValue("expected a value, found " + (token == null ? "nothing" : "null"));
        }
        return (T) value;
    }

    private T readAlone(JsonParser parser) throws IOException {
        T value = readNext(parser);
        if (parser.nextToken() != null) {
            throw new BadValue("a second JSON value follows the first");
        }
        return value;
    }

    private static RuntimeException explain(IOException failure) {
        if (!(failure instanceof JsonProcessingException e)) {
            return new UncheckedIOException(failure);
        }
        if (e instanceof JsonEOFException || e.getOriginalMessage().startsWith("Unexpected end-of-input")) {
            return new BadValue("the JSON value is cut short; it must be whole on one line");
        }
        // Jackson goes on to name its own classes and settings, which users cannot change.
        String problem = BadValue.printable(e.getOriginalMessage()
                .replaceAll("(?s), from `[^`]*`| \\((for |not recognized since ).*|: enable `.*", ""));
        if (e instanceof StreamConstraintsException) {
            return new BadValue("past a limit: " + problem);
        }
        String place =
                e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
        return new BadValue("not valid JSON" + place + ": " + problem);
    }
}
