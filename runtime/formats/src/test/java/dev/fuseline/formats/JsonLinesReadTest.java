package dev.fuseline.formats;

import static dev.fuseline.formats.Fixtures.NOTE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.formats.Fixtures.Note;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLinesReadTest extends FileTestBase {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"id\":1,\"text\":\"é\"}\n{\"id\":2,\"text\":null}\n",
                "\ufeff{\"id\":1,\"text\":\"\\u00e9\"}\r\n\r\n  { \"id\" : 2 }  ",
                "{\"Text\":\"é\",\"other\":[{\"id\":9}],\"ID\":\"1\"}\n{\"id\":2.0}\n",
                "{\"ID\":\"x\",\"id\":1,\"text\":\"é\"}\n{\"id\":2,\"_id\":{\"oid\":7}}\n"
            })
    void readsAFileAsPeopleSaveIt(String text) throws Exception {
        assertEquals(List.of(new Note(1, "é"), new Note(2, null)), notes(text).clean());
    }

    @Test
    void aBadLineCostsNoOther() throws Exception {
        Reading<Note> read = notes("""
                {"id":1}
                {"id":"x"}
                {"text":"no id"}
                {"id":2,"text":
                {"id":3}
                {"id":4}{"id":5}
                {"id":6,"id":7}
                [{"id":8}]
                {id:9}
                {"id":10}
                """);

        assertEquals(List.of(1L, 3L, 10L), read.records.stream().map(Note::id).toList());
        assertContains(
                read.reasons().toString(),
                "2: property \"id\": \"x\" is not a number",
                "3: property \"id\": it is missing",
                "4: the JSON value is cut short",
                "6: a second JSON value",
                "7: property \"id\": the object has it twice",
                "8: expected an object, found an array",
                "9: not valid JSON at column");
    }

    @Test
    void aProblemIsNamedByItsPath() throws Exception {
        Path file = file("{\"geometry\":{\"coordinates\":[1,true]}}");

        assertEquals(
                List.of("1: property \"geometry.coordinates[1]\": \"true\" is not a number"),
                Reading.of(JsonLines.read(file), Fixtures.QUAKE).reasons());
    }

    @Test
    void nestingAndNumbersHaveLimits() throws Exception {
        Reading<Note> read =
                notes("{\"x\":" + "[".repeat(100_000) + "\n{\"id\":" + "9".repeat(100_000) + "}\n{\"id\":1}");

        assertEquals(List.of(new Note(1, null)), read.records);
        assertContains(read.reasons().toString(), "1: past a limit", "nesting depth", "2: past a limit");
    }

    @Test
    void bytesThatAreNotUtf8NameTheOption() throws Exception {
        Path latin = file("{\"id\":1,\"text\":\"café\"}".getBytes(StandardCharsets.ISO_8859_1));

        assertContains(Reading.of(JsonLines.read(latin), NOTE).reasons().toString(), "not UTF-8", "charset(");
    }

    private Reading<Note> notes(String text) throws Exception {
        return Reading.of(JsonLines.read(file(text)), NOTE);
    }
}
