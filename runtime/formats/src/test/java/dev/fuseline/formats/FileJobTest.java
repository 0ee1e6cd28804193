package dev.fuseline.formats;

import static dev.fuseline.formats.Fixtures.NOTE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.formats.Fixtures.Note;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.io.Rejected;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole jobs, from files to files. */
class FileJobTest extends FileTestBase {
    @Pipeline
    record Copy(Input<Note> input, Consumer<Note> watcher, Output<Note> output) {
        @Source
        Input<Note> notes() {
            return input;
        }

        @Transform
        @KeyBy("id")
        Note shuffle(Note note) {
            watcher.accept(note);
            return note;
        }

        @Sink
        Output<Note> write() {
            return output;
        }
    }

    @Pipeline
    record Sift(Path input, Path good, Path bad) {
        @Source
        Input<Note> notes() {
            return Csv.read(input);
        }

        @Sink
        Output<Note> keep() {
            return JsonLines.write(good);
        }

        @Sink(from = "notes.rejected")
        Output<Rejected> setAside() {
            return JsonLines.write(bad);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"one.csv", "one.csv.gz", "parts"})
    void outputIsExactThroughCrashesAndRescaling(String name) throws Exception {
        List<Note> notes = LongStream.range(0, 40_000)
                .mapToObj(id -> new Note(id, "line\n" + id % 3))
                .toList();
        Path input = folder.resolve("input.jsonl");
        Path target = folder.resolve("out").resolve(name);
        Writing.all(JsonLines.write(input), NOTE, notes);
        Output<Note> output =
                name.equals("parts") ? Csv.format().partitionBy("text").writeParts(target) : Csv.write(target);
        AtomicBoolean slow = new AtomicBoolean(true);
        Job job = copy(JsonLines.read(input), output, note -> LockSupport.parkNanos(slow.get() ? 500_000 : 0))
                .checkpointDirectory(folder.resolve("checkpoints"))
                .checkpointInterval(Duration.ofMillis(10))
                .batchSize(8);

        for (int parallelism : new int[] {3, 1, 5, 2}) {
            JobHandle running = job.parallelism(parallelism).start();
            await(running, () -> running.status().checkpoints().completed() >= 2);
            running.cancel();
            assertTrue(name.equals("parts") || !Files.exists(target));
        }
        slow.set(false);
        JobResult result = job.parallelism(4)
                .checkpointInterval(Duration.ofSeconds(1))
                .batchSize(1024)
                .run();

        assertTrue(result.recordsRead() < notes.size());
        assertEquals(notes, readBack(target));
        assertEquals(
                List.of(),
                filesUnder(folder.resolve("out")).stream()
                        .filter(f -> f.matches("(.*/)?\\..*"))
                        .toList());
    }

    @Test
    void partsAreCommittedWhileAFollowedFolderGainsFiles() throws Exception {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Path parts = folder.resolve("parts");
        Output<Note> output = Csv.format().commitEvery(Duration.ofMillis(20)).writeParts(parts);
        JobHandle running = copy(Csv.follow(inbox), output, note -> {}).start();

        Files.writeString(inbox.resolve("a.csv"), "id,text\n1,a\n");
        Files.writeString(inbox.resolve("b.csv"), "text;id\nb;2\n");
        await(
                running,
                () -> Files.exists(parts) && hasParts(parts) && readBack(parts).size() == 2);
        Files.writeString(inbox.resolve("a.csv"), "3,c\n", StandardOpenOption.APPEND);
        await(running, () -> readBack(parts).size() == 3);
        running.drain();

        assertEquals(List.of(new Note(1, "a"), new Note(2, "b"), new Note(3, "c")), readBack(parts));
    }

    @Test
    void aWatchedNameThatComesBackAfterARestartIsNotIgnored() throws Exception {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Job job = copy(Csv.watch(inbox), Csv.writeParts(folder.resolve("parts")), note -> {})
                .checkpointDirectory(folder.resolve("checkpoints"))
                .checkpointInterval(Duration.ofMillis(10))
                .restarts(0);
        settle(Files.writeString(inbox.resolve("daily.csv"), "id,text\n1,monday\n"));
        JobHandle first = job.start();
        await(
                first,
                () -> first.status().recordsRead() == 1
                        && first.status().checkpoints().completed() > 2);
        first.stop();

        Files.delete(inbox.resolve("daily.csv"));
        JobHandle second = job.start();
        await(second, () -> second.status().checkpoints().completed() > 0);
        settle(Files.writeString(inbox.resolve("daily.csv"), "id,text\n2,tuesday\n"));

        assertContains(assertThrows(JobFailedException.class, second::await).getMessage(), "daily.csv was replaced");
    }

    @Test
    void aBadRowFailsTheJobAndLeavesTheOldFile() throws Exception {
        Path input = file("id,text\n1,a\nx,b\n");
        Path target = file("earlier");

        Job job = copy(Csv.read(input), Csv.write(target), note -> {});

        assertContains(
                assertThrows(JobFailedException.class, job::run).getMessage(), input + ":3: column \"id\": \"x\"");
        assertEquals("earlier", Files.readString(target));
        assertEquals(2, filesUnder(folder).size());
    }

    @Test
    void aBadRowCanBeSetAside() throws Exception {
        Path input = file("id,text\n1,a\nx,b\n");
        Path good = folder.resolve("good");
        Path bad = folder.resolve("bad");

        FileJobTest_SiftJob.of(() -> new Sift(input, good, bad)).run();

        assertEquals("{\"id\":1,\"text\":\"a\"}\n", Files.readString(good));
        assertContains(Files.readString(bad), "\"line\":3", "\"text\":\"x,b\"");
    }

    @Test
    void aJobDoesNotWriteOverItsInput() throws Exception {
        Path input = file("id,text\n1,a\n");

        Job replacing = copy(Csv.read(input), Csv.write(input), note -> {});
        Job feeding = copy(Csv.follow(folder), Csv.writeParts(folder.resolve("parts")), note -> {});

        assertContains(assertThrows(JobFailedException.class, replacing::run).getMessage(), "one of this job's inputs");
        assertContains(assertThrows(JobFailedException.class, feeding::run).getMessage(), "would read its own parts");
    }

    private static Job copy(Input<Note> input, Output<Note> output, Consumer<Note> watcher) {
        return FileJobTest_CopyJob.of(() -> new Copy(input, watcher, output))
                .parallelism(2)
                .notices(notice -> {});
    }

    private static boolean hasParts(Path parts) throws IOException {
        try (Stream<Path> entries = Files.list(parts)) {
            return entries.anyMatch(entry -> entry.getFileName().toString().startsWith("part-"));
        }
    }

    private static List<Note> readBack(Path target) throws Exception {
        List<Note> notes = Reading.of(Csv.read(target), NOTE).clean();
        notes.sort(Comparator.comparing(Note::id));
        return notes;
    }

    private static void await(JobHandle running, Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            assertNull(running.status().failure());
            Thread.sleep(5);
        }
    }
}
