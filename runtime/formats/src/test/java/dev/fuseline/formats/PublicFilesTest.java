package dev.fuseline.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.fuseline.formats.Fixtures.Quake;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import dev.fuseline.testsupport.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicFilesTest {
    @ParameterizedTest
    @CsvSource({"csv-spectrum, 11, 2", "w3c-csvw, 7, 7"})
    void readsEveryCaseAsExpected(String suite, int cases, int depthOfRows) throws Exception {
        List<Path> files;
        try (Stream<Path> all = Files.list(Prerequisites.shared("data/formats/" + suite))) {
            files = all.filter(file -> file.toString().endsWith(".csv")).toList();
        }
        assertEquals(cases, files.size());
        for (Path file : files) {
            List<Map<String, String>> expected =
                    objectsAt(depthOfRows, Path.of(file.toString().replace(".csv", ".json")));
            List<String> names = expected.stream()
                    .flatMap(row -> row.keySet().stream())
                    .distinct()
                    .toList();
            expected.forEach(row -> names.forEach(name -> row.putIfAbsent(name, "")));

            assertEquals(
                    expected, Reading.of(Csv.read(file), new TextColumns(names)).clean(), file.toString());
        }
    }

    @Test
    void readsNestedJson() throws Exception {
        Path file = Prerequisites.shared("data/events/earthquakes.jsonl");

        List<Quake> quakes =
                new Reading<>(JsonLines.read(file), Fixtures.QUAKE, 5).all().clean();

        assertEquals(1707, quakes.size());
        assertEquals(
                new Quake(
                        "ci37868143",
                        new Quake.Properties(2, Instant.ofEpochMilli(1517966773840L), null),
                        new Quake.Geometry(List.of(-118.6671667, 34.4945, 26.49))),
                quakes.get(0));
    }

    private static List<Map<String, String>> objectsAt(int depth, Path file) throws IOException {
        List<Map<String, String>> objects = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(file.toFile())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                boolean inRow = json.getParsingContext().getNestingDepth() == depth;
                if (inRow && token == JsonToken.START_OBJECT) {
                    objects.add(new HashMap<>());
                } else if (inRow && token == JsonToken.VALUE_STRING) {
                    objects.get(objects.size() - 1).put(json.currentName(), json.getText());
                }
            }
        }
        return objects;
    }

    /** Stands in for a record of strings with these names, since each case has its own. */
    private static final class TextColumns extends RecordType<Map<String, String>> {
        private final List<String> names;

        TextColumns(List<String> names) {
            super(Kind.RECORD, "Case", Map.class, true);
            this.names = names;
        }

        @Override
        protected Field[] describeFields() {
            RecordType<String> text = scalar(Kind.STRING, String.class);
            return IntStream.range(0, names.size())
                    .mapToObj(i -> new Field(i, names.get(i), null, text, Field.Presence.PLAIN))
                    .toArray(Field[]::new);
        }

        @Override
        public Map<String, String> build(Row row) {
            return fields().stream()
                    .collect(Collectors.toMap(Field::name, field -> (String) row.getObject(field.index())));
        }
    }
}
