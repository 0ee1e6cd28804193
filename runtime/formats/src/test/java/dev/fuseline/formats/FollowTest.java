package dev.fuseline.formats;

import static dev.fuseline.formats.Fixtures.NOTE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.formats.Fixtures.Note;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowTest extends FileTestBase {
    private Input<Note> input;
    private Reading<Note> reading;
    private Input.Reader<Note> reader;

    @AfterEach
    void closeReader() throws Exception {
        if (reader != null) {
            reader.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void readsAFileThatGrowsByteByByte(String charset) throws Exception {
        Path file = follow("");

        for (byte b : "id,text\r\n12,é漢\r\n34,\"two\nlines\"\n56,unfinished".getBytes(charset)) {
            Files.write(file, new byte[] {b}, StandardOpenOption.APPEND);
            reading.step(reader, 9);
        }

        awaitRecords(2);
        assertEquals(List.of(new Note(12, "é漢"), new Note(34, "two\nlines")), reading.clean());
    }

    @Test
    void resumesWhereItStopped() throws Exception {
        Path file = follow("id,text\n1,a\n2,");
        awaitRecords(1);
        Split position = reader.position();
        reader.close();

        Files.writeString(file, "b\n", StandardOpenOption.APPEND);
        input.checkResume(position, reading);
        reader = input.open(position, reading);

        awaitRecords(2);
        assertEquals(List.of(new Note(1, "a"), new Note(2, "b")), reading.clean());
    }

    @Test
    void readsGzipAsMembersAreAppended() throws Exception {
        Path file = follow("");
        byte[] second = gzip("2,b\n".getBytes(StandardCharsets.UTF_8));

        Files.write(file, gzip("id,text\n1,a\n".getBytes(StandardCharsets.UTF_8)));
        awaitRecords(1);
        for (byte b : second) {
            Files.write(file, new byte[] {b}, StandardOpenOption.APPEND);
            reading.step(reader, 9);
        }

        awaitRecords(2);
        assertEquals(List.of(new Note(1, "a"), new Note(2, "b")), reading.clean());
    }

    @Test
    void aFileThatIsRewrittenFailsTheJob() throws Exception {
        Path file = follow("id,text\n1,a\n");
        awaitRecords(1);

        Files.writeString(file, "id,text\n7,x\n8,y\n");

        assertRefused(() -> awaitRecords(2), "While the job was following it", "was replaced");
    }

    @Test
    void aFileThatWasReadMayBeDeleted() throws Exception {
        Path file = follow("id,text\n1,a\n");
        awaitRecords(1);
        Split before = reader.position();

        Files.delete(file);
        while (Arrays.equals(before.state(), reader.position().state())) {
            reading.step(reader, 9);
        }

        input.checkResume(reader.position(), reading);
        assertRefused(() -> input.checkResume(before, reading), "no such file");
    }

    @Test
    void aWatchedFolderGivesEachSettledFileOnce() throws Exception {
        input = Csv.watch(folder);
        reading = new Reading<>(input, NOTE, 1);
        assertEquals(List.of(), reading.splits());

        Path file = settle(file("id,text\n1,no line break"));
        assertEquals(List.of(new Note(1, "no line break")), reading.all().all().clean());

        Split taken = new Reading<>(input, NOTE, 1).splits().get(0);
        settle(Files.writeString(file, "\n2,more", StandardOpenOption.APPEND));
        assertRefused(() -> input.checkResume(taken, reading), "changed after the job had taken it as whole");
        assertRefused(reading::splits, "changed after the job had taken it as whole");
    }

    @Test
    void aFolderThatDoesNotExistIsRefused() {
        assertRefused(
                () -> new Reading<>(Csv.follow(folder.resolve("typo/*.csv")), NOTE, 1).splits(), "No file matches");
    }

    private Path follow(String text) throws Exception {
        Path file = file(text);
        input = Csv.follow(file);
        reading = new Reading<>(input, NOTE, 1);
        reader = input.open(reading.splits().get(0), reading);
        return file;
    }

    private void awaitRecords(int count) throws Exception {
        while (reading.step(reader, 9) != Input.Status.CAUGHT_UP || reading.records.size() < count) {
            Thread.sleep(1);
        }
    }
}
