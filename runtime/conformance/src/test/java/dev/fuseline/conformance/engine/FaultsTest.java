package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Count;
import dev.fuseline.KeyBy;
import dev.fuseline.Metrics;
import dev.fuseline.OnClose;
import dev.fuseline.OnOpen;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Subtask;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.JobState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a job ends early, there is one message, every thread stops and every open operator is closed. */
@EngineTest
class FaultsTest {
    /** What a test does at a named point of the pipeline. */
    interface Script {
        void at(String point, int subtask) throws Exception;
    }

    @Pipeline
    @Parallelism(2)
    static final class Scripted {
        private final Script script;
        private final Log log;

        Scripted(Script script, Log log) {
            this.script = script;
            this.log = log;
        }

        @Source
        Input<Long> numbers() {
            return Inputs.range(0, Long.MAX_VALUE);
        }

        @Transform
        void careless(long number, LongConsumer out, Metrics metrics) {
            try {
                out.accept(number);
            } catch (RuntimeException swallowed) {
                metrics.counter("swallowed").increment();
            }
        }

        @Transform
        long check(long number, Subtask subtask) throws Exception {
            script.at("check", subtask.index());
            return number % 100;
        }

        @Transform
        @KeyBy
        long counts(@Count long count) {
            return count;
        }

        @Sink
        void store(long count, Subtask subtask) throws Exception {
            script.at("store", subtask.index());
        }

        @OnOpen({"check", "store"})
        void open(Subtask subtask) throws Exception {
            log.accept("open");
            script.at("open", subtask.index());
        }

        @OnClose({"check", "store"})
        void close(Subtask subtask) throws Exception {
            log.accept(Thread.currentThread().isInterrupted() ? "interrupted" : "close");
            script.at("close", subtask.index());
        }
    }

    @Pipeline
    record Copy(Path from, Path to) {
        @Source
        Input<String> lines() {
            return Inputs.lines(from);
        }

        @Transform
        String number(String line) {
            return Integer.toString(Integer.parseInt(line));
        }

        @Sink
        Output<String> copy() {
            return Outputs.lines(to);
        }
    }

    private final Log log = new Log();

    @ParameterizedTest
    @ValueSource(strings = {"check", "store"})
    void anExceptionNamesItsOperatorAndSubtaskThoughAnEarlierOperatorCatchesIt(String operator) {
        IOException thrown = new IOException("no such customer");

        JobFailedException failure = assertThrows(JobFailedException.class, job(failing(operator, thrown))::run);

        assertEquals(
                "Operator \"" + operator + "\" failed in subtask 1 (parallelism 2): " + thrown, failure.getMessage());
        assertSame(thrown, failure.getCause());
        assertEquals(operator, failure.operator());
        assertEquals(1, failure.subtask());
        assertFalse(failure.isExplained());
        assertEquals(List.of(), List.of(failure.getSuppressed()));
        assertEquals(4, log.count("close"));
    }

    @Test
    void aFailedOpenClosesWhatWasOpenedAndNoRecordFlows() {
        Script failing = failing("open", new IOException("no database"));
        Job job = job((point, subtask) -> {
            log.accept("at " + point);
            failing.at(point, subtask);
        });

        assertMentions(assertThrows(JobFailedException.class, job::run), "subtask 1", "no database");

        assertEquals(log.count("open"), log.count("close"));
        assertEquals(0, log.count("at check"));
    }

    @Test
    void aFailedCloseFailsAJobThatWasOtherwiseDone() {
        JobHandle job = Checks.running(
                job(failing("close", new IOException("not flushed"))).start());

        job.drain();

        assertMentions(assertThrows(JobFailedException.class, job::await), "not flushed");
        assertEquals(4, log.count("close"));
    }

    @Test
    void aFailedCloseDoesNotHideTheFirstFailure() {
        Script first = failing("store", new IOException("first"));
        Script second = failing("close", new IOException("second"));
        Job job = job((point, subtask) -> (point.equals("close") ? second : first).at(point, subtask));

        JobFailedException failure = assertThrows(JobFailedException.class, job::run);

        assertEquals("first", failure.getCause().getMessage());
        assertMentions(List.of(failure.getSuppressed()), "second");
    }

    @Test
    void aFailedConstructorFailsTheJob() {
        Job job = FaultsTest_ScriptedJob.of(() -> {
            throw new IllegalArgumentException("no such region");
        });

        assertMentions(assertThrows(JobFailedException.class, job::run), "no such region");
    }

    @Test
    void aCancellationInterruptsBlockedMethodsButNotTheClosing() {
        JobHandle job = job((point, subtask) -> {
                    if (point.equals("store")) {
                        log.accept("blocked");
                        new CountDownLatch(1).await();
                    }
                })
                .start();
        until("both sinks block", () -> log.count("blocked") == 2);
        assertThrows(TimeoutException.class, () -> job.await(Duration.ofMillis(1)));

        job.cancel();

        assertEquals(JobState.CANCELLED, job.await().state());
        assertEquals(4, log.count("close"));
    }

    @Test
    void interruptingRunCancelsTheJob() {
        Thread caller = Thread.currentThread();

        JobResult result = job((point, subtask) -> caller.interrupt()).run();

        assertTrue(Thread.interrupted());
        assertEquals(JobState.CANCELLED, result.state());
    }

    @Test
    void aMethodMayStopItsOwnJob() {
        CompletableFuture<JobHandle> handle = new CompletableFuture<>();
        handle.complete(job((point, subtask) -> {
                    if (point.equals("store")) {
                        handle.get().stop();
                    }
                })
                .start());

        assertEquals(JobState.STOPPED, handle.join().await().state());
    }

    @Test
    void aMissingFileIsExplainedWithoutAStackTrace(@TempDir Path folder) {
        Job job = FaultsTest_CopyJob.of(() -> new Copy(folder.resolve("absent.txt"), folder.resolve("copy.txt")));

        JobFailedException failure = assertThrows(JobFailedException.class, job::run);

        assertMentions(failure, "\"lines\"", "absent.txt");
        assertTrue(failure.isExplained());
    }

    @Test
    void aFailedJobLeavesAnEarlierOutputAloneAndNothingElse(@TempDir Path folder) throws IOException {
        Path from = Files.writeString(folder.resolve("from.txt"), "1\n2\nthree\n");
        Path to = Files.writeString(folder.resolve("to.txt"), "earlier\n");

        assertThrows(JobFailedException.class, FaultsTest_CopyJob.of(() -> new Copy(from, to))::run);

        assertEquals("earlier\n", Files.readString(to));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(from, to), files.sorted().toList());
        }
    }

    private Job job(Script script) {
        return FaultsTest_ScriptedJob.of(() -> new Scripted(script, log)).notices(new Log());
    }

    private static Script failing(String where, Exception thrown) {
        return (point, subtask) -> {
            if (point.equals(where) && subtask == 1) {
                throw thrown;
            }
        };
    }
}
