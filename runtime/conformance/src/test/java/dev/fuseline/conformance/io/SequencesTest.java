package dev.fuseline.conformance.io;

import static dev.fuseline.conformance.io.Copy.into;
import static dev.fuseline.testsupport.Expect.assertSameRows;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Chunk;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Split;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each sequence has its own watermark, whoever reads it and however often the job is resumed. */
@Timeout(120)
class SequencesTest {
    @TempDir
    Path folder;

    record Tick(long time) {}

    /** Counts lines that are times, by the second, and reports the late ones. */
    @Pipeline
    record Seconds(Input<String> input, Collection<String> results) {
        @Source
        Input<String> lines() {
            return input;
        }

        @Transform
        @EventTime(value = "time", maxDelay = "100ms", idleAfter = "200ms")
        Tick ticks(String line) {
            return new Tick(Long.parseLong(line));
        }

        @Transform
        @Window(size = "1s")
        String counts(TimeWindow window, @Count long count) {
            return window.start() + "=" + count;
        }

        @Transform(from = "ticks.late")
        String late(Tick tick) {
            return "late " + tick.time();
        }

        @Sink(from = {"counts", "late"})
        Output<String> keep() {
            return into(results);
        }
    }

    /** Sequences that grow and multiply while a job reads them. */
    private static final class Growing implements Input<String> {
        final Map<String, List<String>> sequences = new ConcurrentHashMap<>();
        final Set<String> fetching = ConcurrentHashMap.newKeySet();

        void add(String sequence, String... lines) {
            sequences.merge(
                    sequence,
                    List.of(lines),
                    (old, more) -> Stream.concat(old.stream(), more.stream()).toList());
        }

        @Override
        public List<Split> splits(Context<String> context) {
            return sequences.keySet().stream().sorted().map(Split::of).toList();
        }

        @Override
        public Reader<String> open(Split split, Context<String> context) {
            return new Reader<>() {
                private int next = (int) split.offset();

                @Override
                public Status read(Chunk<String> out) {
                    boolean backlog = fetching.contains(split.sequence());
                    List<String> lines = sequences.get(split.sequence());
                    while (next < lines.size()) {
                        out.add(lines.get(next++));
                    }
                    return backlog ? Status.FETCHING : Status.CAUGHT_UP;
                }

                @Override
                public Split position() {
                    return split.at(next);
                }
            };
        }

        @Override
        public boolean bounded() {
            return false;
        }

        @Override
        public Duration discoveryInterval() {
            return Duration.ofMillis(10);
        }
    }

    private final Queue<String> results = new ConcurrentLinkedQueue<>();

    // More files than a subtask keeps open at once, each with its own stretch of time.
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void latenessIsJudgedWithinEachFile(int parallelism) throws IOException {
        Random random = new Random(4);
        List<String> expected = new ArrayList<>();
        Map<Long, Long> counts = new HashMap<>();
        for (int file = 0; file < 150; file++) {
            List<String> lines = new ArrayList<>();
            long newest = Long.MIN_VALUE + 100;
            long start = 1000L + random.nextInt(50_000);
            for (int line = 0; line < 300; line++) {
                long time = start + line * 20L - random.nextInt(140);
                lines.add(Long.toString(time));
                if (time < newest - 100) {
                    expected.add("late " + time);
                } else {
                    counts.merge(time / 1000 * 1000, 1L, Long::sum);
                }
                newest = Math.max(newest, time);
            }
            Files.write(folder.resolve(file + ".txt"), lines);
        }
        counts.forEach((second, count) -> expected.add(second + "=" + count));

        job(Inputs.lines(folder), parallelism).batchSize(16).run();

        assertSameRows(expected, results, "results");
    }

    @Test
    void aQuietQueueClosesItsWindows() {
        JobHandle job = job(Inputs.queue(new LinkedBlockingQueue<>(List.of("900", "950"))), 2)
                .start();

        until("the window closes", () -> results.contains("0=2"));

        job.cancel();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aBacklogHoldsTheWatermarkAndASequenceWithoutRecordsDoesNot(int parallelism) throws InterruptedException {
        Growing input = new Growing();
        input.add("ahead", "500", "9000");
        input.add("behind", "100");
        input.add("empty");
        input.fetching.add("behind");
        JobHandle job = job(input, parallelism).start();
        until("all is read", () -> job.status().recordsRead() == 3);
        Thread.sleep(500);
        assertEquals(List.of(), List.copyOf(results));

        input.add("behind", "200", "990");
        input.fetching.clear();

        until("the window closes", () -> !results.isEmpty());
        job.cancel();
        assertEquals("0=4", results.peek());
    }

    @Test
    void aSequenceKeepsItsWatermarkThroughARescaleAndNewOnesAreFound() {
        Growing input = new Growing();
        input.fetching.addAll(List.of("a", "b", "c"));
        input.add("a", "5000");
        input.add("b", "100");
        JobHandle first = job(input, 1).checkpointDirectory(folder).start();
        until("all is read", () -> first.status().recordsRead() == 2);
        first.stop();

        input.add("a", "300");
        input.add("b", "300");
        JobHandle second = job(input, 3).checkpointDirectory(folder).start();
        until("all is read", () -> second.status().recordsRead() == 2);
        input.add("c", "5500");
        until("the new sequence is read", () -> second.status().recordsRead() == 3);
        second.drain();

        assertSameRows(List.of("late 300", "0=2", "5000=2"), results, "results");
    }

    private Job job(Input<String> input, int parallelism) {
        return SequencesTest_SecondsJob.of(() -> new Seconds(input, results))
                .parallelism(parallelism)
                .notices(notice -> {});
    }
}
