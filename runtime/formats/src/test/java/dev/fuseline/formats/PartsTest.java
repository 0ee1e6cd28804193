package dev.fuseline.formats;

import static dev.fuseline.formats.Fixtures.NOTE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.formats.Fixtures.Note;
import dev.fuseline.formats.Fixtures.Stamped;
import dev.fuseline.io.Output;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartsTest extends FileTestBase {
    @Test
    void aPartIsHiddenUntilItIsCommitted() throws Exception {
        Output.Writer<Note> writer = started("job", 0, 1);

        byte[] prepared = prepare(writer, 1);
        assertEquals(List.of(), committed());
        assertTrue(Path.of(filesUnder(folder).get(0)).getFileName().toString().startsWith("."));

        writer.commit(prepared);
        assertEquals(List.of(1L), committed());
        assertNull(writer.prepare(false));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void recoveryCommitsWhatTheCheckpointHoldsAndDropsTheRest(int committedBeforeTheCrash) throws Exception {
        List<Output.Writer<Note>> writers = List.of(started("job", 0, 2), started("job", 1, 2));
        List<byte[]> checkpoint = List.of(prepare(writers.get(0), 1), prepare(writers.get(1), 2));
        prepare(writers.get(0), 3);
        prepare(writers.get(1), 4);
        for (int i = 0; i < committedBeforeTheCrash; i++) {
            writers.get(i).commit(checkpoint.get(i));
        }

        Output.Writer<Note> heir = opened("job", 0, 1);
        heir.commit(checkpoint.get(0));
        heir.commit(checkpoint.get(1));
        heir.start();

        assertEquals(List.of(1L, 2L), committed());
        assertEquals(2, filesUnder(folder).size());
    }

    @Test
    void recoveryAllowsAPartThatWasConsumedButNotOneThatWasLost() throws Exception {
        Output.Writer<Note> writer = started("job", 0, 1);
        byte[] prepared = prepare(writer, 1);
        writer.commit(prepared);
        Files.delete(folder.resolve(filesUnder(folder).get(0)));

        opened("job", 0, 1).commit(prepared);

        Output<Note> elsewhere = Csv.writeParts(folder.resolve("other"));
        assertRefused(() -> elsewhere.open(new Writing<>(NOTE, "job", 0, 1)).commit(prepared), "is no longer in");
    }

    @Test
    void aFolderBelongsToTheFirstJobThatCommits() throws Exception {
        Output.Writer<Note> first = started("first", 0, 1);
        Output.Writer<Note> second = started("second", 0, 1);

        first.commit(prepare(first, 1));

        assertRefused(() -> second.commit(prepare(second, 2)), "another job's parts");
        assertRefused(() -> opened("third", 0, 1), "another job's parts");
        assertEquals(List.of(1L), committed());
    }

    @Test
    void aJobThatNeverCommittedDoesNotBlockTheNext() throws Exception {
        prepare(started("killed", 0, 1), 1);

        Writing.all(Csv.writeParts(folder), NOTE, List.of(new Note(2, "")));

        assertEquals(List.of(2L), committed());
        assertEquals(1, filesUnder(folder).size());
    }

    @Test
    void noValueEscapesTheFolderOrHidesItsRows() throws Exception {
        List<Note> notes = new ArrayList<>();
        for (String text :
                Arrays.asList("../../up", "/root", "..", ".x", "_x", "", null, "a\\b\n\0", "漢".repeat(500))) {
            notes.add(new Note(notes.size(), text));
        }
        Path parts = folder.resolve("a/parts");

        Writing.all(JsonLines.format().partitionBy("text").writeParts(parts), NOTE, notes);

        assertEquals(
                notes.size(),
                filesUnder(folder).stream()
                        .filter(f -> f.matches("a/parts/text=[^/]*/part-[^/]*"))
                        .count());
        assertEquals(
                Set.copyOf(notes),
                Set.copyOf(Reading.of(JsonLines.read(parts), NOTE).clean()));
        assertRefused(
                () -> JsonLines.<Note>writeParts(parts).check(new Writing<>(NOTE, "other", 0, 1)), "another job's");
    }

    @Test
    void interleavedPartitionsGetOnePartEach() throws Exception {
        List<Note> notes = LongStream.range(0, 60_000)
                .mapToObj(id -> new Note(id, id % 40 + "x".repeat(100)))
                .toList();

        Writing.all(Csv.format().partitionBy("text").writeParts(folder), NOTE, notes);

        assertEquals(40, filesUnder(folder).size());
        assertEquals(notes.stream().map(Note::id).toList(), committed());
    }

    @Test
    void partitionsByLocalTime() throws Exception {
        Csv.Format format = Csv.format().zone(ZoneId.of("Asia/Tokyo")).partitionByTime("time", ChronoUnit.MONTHS);
        Output<Stamped> output =
                format.partitionByTime("time", ChronoUnit.HOURS).writeParts(folder);

        Writing.all(output, Fixtures.STAMPED, List.of(new Stamped(Instant.parse("2024-03-31T20:30:00Z"))));

        assertContains(filesUnder(folder).get(0), "time=2024-04/time=2024-04-01T05/part-");
    }

    @Test
    void aKeyThatDoesNotFitIsRefusedAtLaunch() {
        Csv.Format csv = Csv.format();

        assertRefused(
                () -> Writing.all(csv.partitionBy("txt").writeParts(folder), NOTE, List.of()), "\"txt\"", "[id, text]");
        assertRefused(
                () -> Writing.all(csv.partitionByTime("text", ChronoUnit.DAYS).writeParts(folder), NOTE, List.of()),
                "not a time");
        assertRefused(() -> csv.partitionBy("text").write(folder.resolve("one")), "writeParts");
    }

    private Output.Writer<Note> opened(String job, int subtask, int parallelism) throws Exception {
        Writing<Note> context = new Writing<>(NOTE, job, subtask, parallelism);
        Output<Note> output = Csv.writeParts(folder);
        output.check(context);
        return output.open(context);
    }

    private Output.Writer<Note> started(String job, int subtask, int parallelism) throws Exception {
        Output.Writer<Note> writer = opened(job, subtask, parallelism);
        writer.start();
        return writer;
    }

    private static byte[] prepare(Output.Writer<Note> writer, long id) throws Exception {
        writer.write(new Note(id, "text"));
        return writer.prepare(false);
    }

    private List<Long> committed() throws Exception {
        if (filesUnder(folder).stream().allMatch(name -> name.startsWith("."))) {
            return List.of();
        }
        return Reading.of(Csv.read(folder), NOTE).clean().stream()
                .map(Note::id)
                .sorted()
                .toList();
    }
}
