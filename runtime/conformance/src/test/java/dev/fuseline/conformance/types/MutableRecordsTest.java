package dev.fuseline.conformance.types;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.fuseline.Accumulator;
import dev.fuseline.BroadcastState;
import dev.fuseline.Chain;
import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.InTimeOrder;
import dev.fuseline.Join;
import dev.fuseline.KeyBy;
import dev.fuseline.Max;
import dev.fuseline.Parallelism;
import dev.fuseline.Partition;
import dev.fuseline.Pipeline;
import dev.fuseline.Records;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Top;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.runtime.Job;
import dev.fuseline.testing.PipelineDriver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every method here reuses the object that it emits and wrecks the ones that it is given. The results must be those of
 * the same pipeline when it does neither.
 */
class MutableRecordsTest {
    static final class Cell implements Comparable<Cell> {
        int key;
        long time;
        final long[] numbers = new long[1];
        List<String> notes = new ArrayList<>();

        Cell fill(int number) {
            key = number % 2;
            time = number;
            numbers[0] = number;
            notes.clear();
            notes.add("n" + number);
            return this;
        }

        @Override
        public int compareTo(Cell other) {
            return Long.compare(time, other.time);
        }

        @Override
        public String toString() {
            return key + "@" + time + Arrays.toString(numbers) + notes;
        }
    }

    static final class Latest implements Accumulator<Cell, Latest> {
        Cell cell;

        @Override
        public void add(Cell next) {
            cell = cell == null || next.time > cell.time ? next : cell;
        }

        @Override
        public void merge(Latest other) {
            if (other.cell != null) {
                add(new Cell().fill((int) other.cell.time));
            }
        }
    }

    static final class Kept {
        Cell cell = new Cell();
    }

    /** Whether the pipeline misbehaves, and what its operators were given. */
    record Conduct(boolean rough, List<String> seen) {
        Conduct(boolean rough) {
            this(rough, Collections.synchronizedList(new ArrayList<>()));
        }

        String look(String operator, Object... given) {
            String text = operator + " " + Arrays.toString(given);
            Arrays.stream(given).forEach(this::wreck);
            return text;
        }

        void wreck(@Nullable Object given) {
            if (rough && given instanceof Cell cell) {
                cell.fill(-99);
            } else if (given instanceof List<?> cells) {
                cells.forEach(this::wreck);
            }
        }

        Cell reuse(Cell old) {
            return rough ? old : new Cell();
        }

        Map<String, List<String>> byOperator() {
            return seen.stream()
                    .sorted()
                    .collect(Collectors.groupingBy(line -> line.split(" ", -1)[0], TreeMap::new, Collectors.toList()));
        }
    }

    abstract static class Operators {
        private final Conduct conduct;
        private final Cell scratch = new Cell();
        private transient Cell previous;

        Operators(Conduct conduct) {
            this.conduct = conduct;
        }

        @Source
        @EventTime(value = "time", maxDelay = "3ms", late = EventTime.Late.FAIL)
        Iterable<Cell> cells() {
            return () -> IntStream.range(0, 24)
                    .mapToObj(number -> conduct.reuse(scratch).fill(number))
                    .iterator();
        }

        @Transform(from = "cells")
        @Parallelism(1)
        void again(Cell cell, Consumer<Cell> out, Consumer<Cell> side) {
            Cell next = conduct.reuse(scratch).fill((int) cell.time);
            out.accept(next);
            side.accept(next);
            conduct.look("again", cell, next);
        }

        @Transform(from = "again")
        @Parallelism(1)
        boolean filter(Cell cell) {
            conduct.wreck(previous);
            previous = cell;
            return true;
        }

        @Transform(from = "filter")
        @Parallelism(1)
        Cell same(Cell cell) {
            conduct.wreck(previous);
            previous = cell;
            return cell;
        }

        @Transform(from = "same")
        @Parallelism(1)
        String sibling(Cell cell) {
            return conduct.look("sibling", cell);
        }

        @Transform(from = {"same", "again.side", "stored", "later"})
        String shuffled(Cell cell) {
            return conduct.look("shuffled", cell);
        }

        @Transform(from = "same")
        @KeyBy("key")
        void stored(Cell cell, @State Kept kept, Consumer<Cell> out) {
            out.accept(kept.cell);
            conduct.wreck(kept.cell);
            kept.cell = cell;
            out.accept(kept.cell);
        }

        @Transform(from = "same")
        @Partition(Partition.Mode.BROADCAST)
        void told(Cell cell, @BroadcastState Kept kept, Consumer<String> out) {
            out.accept(conduct.look("told", cell));
        }

        @Transform(from = "sibling")
        void told(String text, @BroadcastState Kept kept, Consumer<String> out) {}

        @Transform(from = "same")
        @KeyBy("key")
        String running(Cell cell, @Records List<Cell> all, @Top(by = "time", n = 2) List<Cell> top, @Max Cell most) {
            return conduct.look("running", cell, all, top, most);
        }

        @Transform(from = "same")
        @KeyBy("key")
        String accumulated(Cell cell, Latest latest, @Count long count) {
            return conduct.look("accumulated", cell) + latest.cell;
        }

        @Transform(from = "same")
        @KeyBy("key")
        @Window(size = "6ms", slide = "2ms")
        String sliding(@Records List<Cell> all, @Top(by = "time", n = 2) List<Cell> top, Latest latest) {
            return conduct.look("sliding", latest.cell, all, top);
        }

        @Transform(from = "same")
        @KeyBy("key")
        @Window(size = "6ms")
        String tumbling(Latest latest, @Top(by = "time", n = 2) List<Cell> top, @Max Cell most) {
            return conduct.look("tumbling", latest.cell, top, most);
        }

        @Transform(from = "same")
        @KeyBy("key")
        @InTimeOrder
        String sorted(Cell cell) {
            return conduct.look("sorted", cell);
        }

        @Transform
        @Within(lower = "-4ms", upper = "2ms")
        String near(@Join(from = "same", key = "key") Cell one, @Join(from = "same", key = "key") Cell other) {
            return conduct.look("near", one, other);
        }

        @Transform
        @Window(size = "6ms", slide = "3ms")
        String paired(@Join(from = "same", key = "key") Cell one, @Join(from = "cells", key = "key") Cell other) {
            return conduct.look("paired", one, other);
        }

        @Transform
        @Window(size = "6ms", slide = "3ms")
        String grouped(
                @Join(from = "same", key = "key") List<Cell> one, @Join(from = "same", key = "key") List<Cell> other) {
            return conduct.look("grouped", one, other);
        }

        @Transform(from = "same")
        CompletionStage<Cell> later(Cell cell) {
            Cell answer = new Cell().fill((int) cell.time);
            conduct.wreck(cell);
            return CompletableFuture.supplyAsync(() -> answer);
        }

        @Sink(
                from = {
                    "sibling",
                    "shuffled",
                    "told",
                    "running",
                    "accumulated",
                    "sliding",
                    "tumbling",
                    "sorted",
                    "near",
                    "paired",
                    "grouped"
                })
        void rows(String row) {
            conduct.seen().add(row);
        }
    }

    @Pipeline
    static final class Chained extends Operators {
        Chained(Conduct conduct) {
            super(conduct);
        }
    }

    @Pipeline
    @Chain(Chain.Mode.DISABLE)
    static final class Unchained extends Operators {
        Unchained(Conduct conduct) {
            super(conduct);
        }
    }

    /** Its calls never complete before the crash, and by then have wrecked their argument. */
    @Pipeline
    record Unanswered(Conduct conduct) {
        @Source
        List<Cell> cells() {
            return List.of();
        }

        @Transform
        CompletionStage<String> ask(Cell cell) {
            String text = conduct.look("ask", cell);
            return conduct.rough() ? new CompletableFuture<>() : CompletableFuture.completedFuture(text);
        }

        @Sink
        void rows(String row) {}
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theEngineKeepsEveryResultIntact(boolean chained) {
        Conduct rough = new Conduct(true);
        job(chained, rough).run();

        assertLikeACarefulRun(rough);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void soDoesACrashAfterEachRecord(boolean chained) {
        Conduct rough = new Conduct(true);
        PipelineDriver driver = PipelineDriver.setup(job(chained, rough))
                .keep("rows")
                .races(1)
                .crashAfterEveryRecord()
                .start();
        Cell reused = new Cell();
        for (int number = 0; number < 24; number++) {
            driver.send("cells", reused.fill(number));
        }
        driver.finish();

        assertLikeACarefulRun(rough);
    }

    @Test
    void aCallInFlightIsMadeAgainWithItsOriginalArgument() {
        PipelineDriver driver =
                PipelineDriver.of(MutableRecordsTest_UnansweredJob.of(() -> new Unanswered(new Conduct(true))));
        driver.send("cells", new Cell().fill(5)).crashAndRestore();
        driver.crashAndRestore(MutableRecordsTest_UnansweredJob.of(() -> new Unanswered(new Conduct(false))));

        assertEquals(List.of("ask [1@5[5][n5]]"), driver.output("rows"));
    }

    private static Job job(boolean chained, Conduct conduct) {
        Job job = chained
                ? MutableRecordsTest_ChainedJob.of(() -> new Chained(conduct))
                : MutableRecordsTest_UnchainedJob.of(() -> new Unchained(conduct));
        return job.parallelism(2);
    }

    private static void assertLikeACarefulRun(Conduct rough) {
        Conduct careful = new Conduct(false);
        job(true, careful).run();
        assertEquals(11, careful.byOperator().size());
        assertFalse(careful.seen().toString().contains("-99"));
        assertAll(careful.byOperator().entrySet().stream()
                .map(lines ->
                        () -> assertEquals(lines.getValue(), rough.byOperator().get(lines.getKey()))));
    }
}
