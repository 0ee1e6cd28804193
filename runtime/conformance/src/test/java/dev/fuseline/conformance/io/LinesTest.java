package dev.fuseline.conformance.io;

import static dev.fuseline.conformance.io.Copy.failureOf;
import static dev.fuseline.conformance.io.Copy.into;
import static dev.fuseline.conformance.io.Copy.readAll;
import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.assertSameRows;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import dev.fuseline.io.Rejected;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.JobState;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code Inputs.lines} and {@code Outputs.lines}. */
@Timeout(120)
class LinesTest {
    @TempDir
    Path folder;

    @Pipeline
    record Sorting(Path file, List<String> good, List<Rejected> bad) {
        @Source
        Input<String> read() {
            return Inputs.lines(file);
        }

        @Sink
        Output<String> keep() {
            return into(good);
        }

        @Sink(from = "read.rejected")
        Output<Rejected> setAside() {
            return into(bad);
        }
    }

    /** Stops its job, so that a checkpoint is taken in the middle of the input. */
    @Pipeline
    record Interrupted(Path from, Path to, Runnable onLine) {
        @Source
        Input<String> read() {
            return Inputs.lines(from);
        }

        @Transform
        String pass(String line) {
            onLine.run();
            return line;
        }

        @Sink
        Output<String> write() {
            return Outputs.lines(to);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void everyLineOfALargeFileIsReadOnceWhereverItIsCut(int parallelism) throws IOException {
        Random random = new Random(parallelism);
        StringBuilder text = new StringBuilder();
        while (text.length() < 3_000_000) {
            int length = random.nextInt(4000) == 0 ? 200_000 : random.nextInt(4);
            text.append(List.of("x", "é", "語", "😀").get(random.nextInt(4)).repeat(length));
            text.append(random.nextBoolean() ? random.nextInt() : "");
            text.append(List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
        }
        text.append("no line break");
        Path file = Files.writeString(folder.resolve("large.txt"), "\uFEFF" + text);
        List<String> lines = Collections.synchronizedList(new ArrayList<>());
        Set<Integer> readers = ConcurrentHashMap.newKeySet();

        Copy.job(Inputs.lines(file), context -> line -> {
                    readers.add(context.subtask());
                    lines.add(line);
                })
                .parallelism(parallelism)
                .run();

        assertSameRows(text.toString().lines().toList(), lines, "lines");
        assertEquals(parallelism, readers.size());
    }

    @Test
    void aFolderOrGlobTakesItsFilesInOrderButNoHiddenOnes() throws IOException {
        Files.createDirectories(folder.resolve("sub"));
        for (String name : List.of("b.txt", "a.txt", "c.log", "sub/d.txt", ".e.txt", "_SUCCESS")) {
            Files.writeString(folder.resolve(name), name + "\n");
        }
        Files.createFile(folder.resolve("empty.txt"));

        assertEquals(List.of("a.txt", "b.txt", "c.log", "sub/d.txt"), readAll(Inputs.lines(folder), 1));
        assertEquals(List.of("a.txt", "b.txt"), readAll(Inputs.lines(folder + "/*.txt"), 1));
        assertEquals(List.of("a.txt", "b.txt", "sub/d.txt"), readAll(Inputs.lines(folder + "/**/*.txt"), 1));
    }

    @Test
    void aMissingInputIsNamedAndNoOutputAppears() throws IOException {
        Output<String> out = Outputs.lines(folder.resolve("out.txt"));

        assertMentions(failureOf(Copy.job(Inputs.lines(folder.resolve("no.txt")), out)), "no.txt: no such file");
        assertMentions(failureOf(Copy.job(Inputs.lines(folder + "/*.txt"), out)), "No file matches", "*.txt");
        assertMentions(failureOf(Copy.job(Inputs.lines(folder), out)), "holds no files");
        assertEquals(List.of(), names(folder));
    }

    @Test
    void anotherCharsetIsReadWhenNamedAndExplainedWhenNot() throws IOException {
        Path latin = Files.writeString(folder.resolve("latin.txt"), "tea\ncafé\n", ISO_8859_1);
        Path wide = Files.writeString(folder.resolve("wide.txt"), "tea\r\ncafé\r\n", UTF_16);

        assertEquals(List.of("tea", "café"), readAll(Inputs.lines(latin, ISO_8859_1), 1));
        assertEquals(List.of("tea", "café"), readAll(Inputs.lines(wide, UTF_16), 1));
        assertMentions(failureOf(Copy.job(Inputs.lines(latin), into(new ArrayList<>()))), "latin.txt:2", "not UTF-8");
        assertMentions(failureOf(Copy.job(Inputs.lines(wide), into(new ArrayList<>()))), "UTF-16");
    }

    @Test
    void aBadOrOverlongLineIsRejectedWithItsNumberAndTheRestIsRead() throws IOException {
        String text = "fine\r\n".repeat(100_000) + "café\n" + "x".repeat(Inputs.MAX_LINE_BYTES + 1) + "\nlast";
        Path file = Files.writeString(folder.resolve("dirty.txt"), text, ISO_8859_1);
        List<String> good = new ArrayList<>();
        List<Rejected> bad = new ArrayList<>();

        LinesTest_SortingJob.of(() -> new Sorting(file, good, bad))
                .parallelism(7)
                .run();

        bad.sort(Comparator.comparing(Rejected::line));
        assertEquals(
                List.of(100_001L, 100_002L), bad.stream().map(Rejected::line).toList());
        assertArrayEquals("café".getBytes(ISO_8859_1), bad.get(0).bytes());
        assertMentions(bad.get(1).reason(), "16 MiB");
        assertEquals(100_001, good.size());
        assertTrue(good.contains("last"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"txt", "gz"})
    void aCopyThatIsStoppedAndRescaledHoldsEveryLineOnce(String extension) throws IOException {
        Path plain = numbers();
        Path from = folder.resolve("from." + extension);
        Copy.job(Inputs.lines(plain), Outputs.lines(from)).parallelism(2).run();
        Path to = folder.resolve("new/to." + extension);

        for (int parallelism : new int[] {3, 1, 4}) {
            assertEquals(JobState.STOPPED, copy(from, to, parallelism, 10_000).state());
            assertFalse(Files.exists(to));
        }
        assertEquals(JobState.FINISHED, copy(from, to, 2, Long.MAX_VALUE).state());

        try (InputStream in = Files.newInputStream(to)) {
            byte[] bytes = (extension.equals("gz") ? new GZIPInputStream(in) : in).readAllBytes();
            assertSameRows(
                    Files.readAllLines(plain), new String(bytes, UTF_8).lines().toList(), "lines");
        }
        assertEquals(List.of("to." + extension), names(to.getParent()));
    }

    @Test
    void aFileThatChangedSinceTheCheckpointIsRefusedUntilItIsPutBack() throws IOException {
        Path from = numbers();
        Path to = folder.resolve("to.txt");
        String text = Files.readString(from);
        copy(from, to, 2, 10_000);

        Files.writeString(from, text.substring(0, text.length() / 2));
        assertMentions(assertThrows(JobFailedException.class, () -> copy(from, to, 2, Long.MAX_VALUE)), "truncated");
        Files.writeString(from, text.replace("\n123456\n", "\n654321\n"));
        assertMentions(assertThrows(JobFailedException.class, () -> copy(from, to, 2, Long.MAX_VALUE)), "replaced");
        Path other = Files.writeString(folder.resolve("other.txt"), text);
        assertMentions(assertThrows(JobFailedException.class, () -> copy(other, to, 2, Long.MAX_VALUE)), "same input");

        Files.writeString(from, text);
        copy(from, to, 2, Long.MAX_VALUE);
        assertSameRows(text.lines().toList(), Files.readAllLines(to), "lines");
    }

    @Test
    void aFailedJobLeavesTheOldFileAndNothingElse() throws IOException {
        Path from = Files.writeString(folder.resolve("from.txt"), "fine\n".repeat(50_000) + "café", ISO_8859_1);
        Path to = Files.writeString(folder.resolve("to.txt"), "old");

        failureOf(Copy.job(Inputs.lines(from), Outputs.lines(to)));

        assertEquals("old", Files.readString(to));
        assertEquals(List.of("from.txt", "to.txt"), names(folder));
    }

    @Test
    void anOutputThatIsAnInputOrAFolderIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "a\n");

        assertMentions(failureOf(Copy.job(Inputs.lines(folder), Outputs.lines(file))), "one of this job's inputs");
        assertMentions(failureOf(Copy.job(Inputs.lines(file), Outputs.lines(folder))), "a folder");
    }

    @Test
    void anEmptyInputGivesAnEmptyFile() throws IOException {
        Path to = folder.resolve("to.txt");

        Copy.job(Inputs.lines(Files.createFile(folder.resolve("from.txt"))), Outputs.lines(to))
                .parallelism(3)
                .run();

        assertEquals("", Files.readString(to));
    }

    private Path numbers() throws IOException {
        return Files.write(
                folder.resolve("numbers.txt"),
                IntStream.range(0, 200_000).mapToObj(Integer::toString).toList());
    }

    private JobResult copy(Path from, Path to, int parallelism, long stopAfter) {
        CompletableFuture<JobHandle> handle = new CompletableFuture<>();
        AtomicLong seen = new AtomicLong();
        Runnable onLine = () -> {
            long count = seen.incrementAndGet();
            if (count == stopAfter) {
                handle.join().stop();
            } else if (count > stopAfter) {
                // Slow enough that the stop arrives long before the end.
                LockSupport.parkNanos(count % 64 == 0 ? 1_000_000 : 0);
            }
        };
        handle.complete(LinesTest_InterruptedJob.of(() -> new Interrupted(from, to, onLine))
                .parallelism(parallelism)
                .checkpointDirectory(folder.resolve("checkpoints"))
                .notices(notice -> {})
                .start());
        return handle.join().await();
    }

    private static List<String> names(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
