package dev.fuseline.formats;

import static dev.fuseline.formats.Fixtures.NOTE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.formats.Fixtures.Note;
import dev.fuseline.io.Input;
import dev.fuseline.io.Rejected;
import dev.fuseline.io.Split;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitAndResumeTest extends FileTestBase {
    private final List<Note> notes = new ArrayList<>();
    private final List<Long> badLines = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"csv, 1, plain", "csv, 7, plain", "csv, 3, gzip", "csv, 3, UTF-16", "json, 1, plain", "json, 7, plain"})
    void eachRowIsReadOnceWhereverReadersStart(String kind, int parallelism, String form) throws Exception {
        TextFormat<?> format = kind.equals("csv") ? Csv.format().verbatim() : JsonLines.format();
        String text =
                (kind.equals("csv") ? "id,text" : "") + "\r\n" + rows(format, form.equals("plain") ? 25_000 : 5000);
        byte[] bytes = text.getBytes(form.equals("UTF-16") ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        Input<Note> input = format.read(file(form.equals("gzip") ? gzip(bytes) : bytes));

        Reading<Note> straight = new Reading<>(input, NOTE, parallelism).all();
        Reading<Note> restarted = new Reading<>(input, NOTE, parallelism).allWithRestarts(new Random(5));

        assertEquals(form.equals("plain") ? parallelism : 1, straight.splits().size());
        for (Reading<Note> read : List.of(straight, restarted)) {
            assertEquals(notes, read.records);
            assertEquals(badLines, read.rejected.stream().map(Rejected::line).toList());
        }
    }

    @Test
    void aFileThatWasReplacedOrTruncatedIsNotResumed() throws Exception {
        Path file = file("id,text\n1,a\n");
        Input<Note> input = Csv.read(file);
        Reading<Note> reading = new Reading<>(input, NOTE, 1);
        Split start = reading.splits().get(0);

        Files.writeString(file, "id,text\n1,b\n");
        assertRefused(() -> input.checkResume(start, reading), "was replaced");
        Files.writeString(file, "id,text\n");
        assertRefused(() -> input.checkResume(start, reading), "was truncated");
        assertRefused(() -> reading.step(input.open(start, reading), 9), "truncated while the job was reading it");
    }

    /** Rows with line breaks and quotes in their text, some of which look like rows themselves, and some bad rows. */
    private String rows(TextFormat<?> format, int count) {
        RandomValues values = new RandomValues(4);
        MessageFormat.Encoder<Note> encoder = format.encoder(NOTE);
        StringBuilder text = new StringBuilder();
        long line = 2;
        for (int id = 0; id < count; id++) {
            Note note = new Note(id, values.text() + (id % 3 == 0 ? "\n1,row\n" : "padding") + values.text());
            String row = new String(encoder.encode(note), StandardCharsets.UTF_8) + "\r\n";
            if (id % 997 == 5) {
                row = "not a row\r\n";
                badLines.add(line);
            } else {
                notes.add(note);
            }
            text.append(row);
            line += row.lines().count();
        }
        return text.toString();
    }
}
