package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.Metrics;
import dev.fuseline.OnTimer;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.checkpoint.CheckpointReport;
import dev.fuseline.runtime.checkpoint.ProtocolProbe;
import dev.fuseline.runtime.job.ConfiguredJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules of checkpoints as a user meets them: restarts, stop and drain, the directory, and what is announced. */
@EngineTest
class RecoveryTest {
    @Pipeline
    record Seconds(Input<Long> input, LongConsumer check, Output<String> output) {
        @Source
        @EventTime(maxDelay = "0s", late = EventTime.Late.FAIL)
        Input<Long> times() {
            return input;
        }

        @Transform
        long checked(long time, Metrics metrics) {
            metrics.counter("seen").increment();
            check.accept(time);
            return time;
        }

        @Transform
        @Window(size = "1s")
        String seconds(TimeWindow window, @Count long count) {
            return window.start() + "=" + count;
        }

        @Sink
        Output<String> rows() {
            return output;
        }
    }

    @Pipeline
    record Reminders(Input<Long> input, Log log) {
        @Source
        Input<Long> users() {
            return input;
        }

        @Transform
        @KeyBy
        void remind(long user, KeyContext key, Consumer<String> out) {
            key.setClockTimer(key.now() + 300);
        }

        @OnTimer(value = "remind", clock = true)
        void due(@Key long user, Consumer<String> out) {
            out.accept("remind " + user);
        }

        @Sink
        void print(String reminder) {
            log.accept(reminder);
        }
    }

    @Pipeline
    record Forgetful(Output<String> output) {
        @Source
        boolean once(Consumer<String> out) {
            out.accept("row");
            return false;
        }

        @Sink
        Output<String> rows() {
            return output;
        }
    }

    private static final List<String> ALL = List.of("0=1000", "1000=1000", "2000=1000");

    private final Shards<Long> input = Shards.numbers(2, 3000);
    private final Committed output = new Committed();
    private final Log notices = new Log();

    @TempDir
    Path checkpoints;

    @Test
    void aStopLeavesWindowsOpenForTheNextLaunch() {
        runUpTo(1500, JobHandle::stop);
        assertEquals(List.of("0=1000"), output.rows());

        JobResult result = runToTheEnd(job());

        assertEquals(1500, result.recordsRead());
        assertEquals(1, result.status().checkpoints().restoredId());
        assertEquals(ALL, output.rows());
    }

    @Test
    void aDrainClosesWindowsAndAFinishedJobWritesNothingMore() {
        runUpTo(1500, JobHandle::drain);

        assertTrue(runToTheEnd(job()).alreadyFinished());

        assertEquals(List.of("0=1000", "1000=500"), output.rows());
        assertMentions(notices, "Seconds has already finished");
    }

    @Test
    void aFailureRestartsTheJobFromItsLastCheckpoint() {
        runUpTo(1500, JobHandle::stop);
        AtomicBoolean failed = new AtomicBoolean();

        JobResult result = runToTheEnd(quickRestarts(job(time -> {
            if (time == 2500 && !failed.getAndSet(true)) {
                throw new IllegalStateException("a passing fault");
            }
        })));

        assertEquals(1, result.status().restarts());
        assertEquals(3000, result.counter("seen"));
        assertEquals(1500, result.recordsRead());
        assertEquals(ALL, output.rows());
        assertMentions(notices, "Operator \"checked\" failed", "a passing fault", "Restart 1 of 3");
    }

    @Test
    void restartsBackOffAndEndAtTheLimit() {
        Job job = quickRestarts(job(time -> {
                    throw new IllegalStateException("a lasting fault");
                })
                .restarts(4));

        assertMentions(assertThrows(JobFailedException.class, job::run), "a lasting fault");

        assertEquals(
                List.of("1 of 4 in 1 ms.", "2 of 4 in 2 ms.", "3 of 4 in 4 ms.", "4 of 4 in 8 ms."),
                notices.toString()
                        .lines()
                        .filter(line -> line.startsWith("Restart "))
                        .map(line -> line.substring("Restart ".length()))
                        .toList());
    }

    @Test
    void checkpointsGoOnBehindASlowSinkAndOldOnesArePruned() throws IOException {
        Output<String> slow = context -> row -> Thread.sleep(1);
        JobHandle job = RecoveryTest_SecondsJob.of(() -> new Seconds(Inputs.range(0, Long.MAX_VALUE), time -> {}, slow))
                .parallelism(2)
                .notices(notices)
                .checkpointDirectory(checkpoints)
                .checkpointInterval(Duration.ofMillis(1))
                .start();

        until("five are complete", () -> job.status().checkpoints().completed() >= 5);
        job.stop();

        long last = job.await().status().checkpoints().lastId();
        try (Stream<Path> files = Files.list(checkpoints)) {
            assertEquals(
                    List.of(checkpoint(last - 1), checkpoint(last), checkpoints.resolve("lock")),
                    files.sorted().toList());
        }
    }

    @Test
    void aClockTimerThatFellDueWhileTheJobWasStoppedFires() {
        Log reminders = new Log();
        input.upTo(2);
        Job job = RecoveryTest_RemindersJob.of(() -> new Reminders(input, reminders))
                .notices(notices)
                .checkpointDirectory(checkpoints);
        JobHandle first = job.parallelism(1).start();
        until("both are read", () -> first.status().recordsRead() == 2);
        first.stop();

        JobHandle second = job.parallelism(3).start();
        until("both are reminded", () -> reminders.lines().size() >= 2);
        second.stop();

        assertEquals(List.of("remind 0", "remind 1"), reminders.sorted());
        assertMentions(notices, "Sink print: at least once");
    }

    @Test
    void theLaunchStatesTheRealGuarantee() {
        job().run();
        assertEquals(List.of("Sink rows (memory): exactly once."), notices.lines());

        Job fromQueue = RecoveryTest_SecondsJob.of(
                () -> new Seconds(Inputs.queue(new LinkedBlockingQueue<>()), time -> {}, output));
        Checks.running(fromQueue
                        .checkpointDirectory(checkpoints.resolve("other"))
                        .notices(notices)
                        .start())
                .stop();
        assertMentions(notices, "Source times", "Sink rows (memory): at most once, because times cannot replay.");
    }

    @Test
    void aPolledSourceWithoutStateIsNotCalledExactlyOnce() {
        RecoveryTest_ForgetfulJob.of(() -> new Forgetful(output))
                .checkpointDirectory(checkpoints)
                .notices(notices)
                .run();

        assertMentions(notices, "Source once has no @State", "may lose or repeat records, because once cannot replay");
    }

    @Test
    void aDirectoryInsideTheInputIsRefused(@TempDir Path folder) throws IOException {
        Files.writeString(checkpoints.resolve("numbers.txt"), "1\n");
        Job job = FaultsTest_CopyJob.of(() -> new FaultsTest.Copy(checkpoints, folder.resolve("copy.txt")))
                .checkpointDirectory(checkpoints.resolve("inside"));

        assertMentions(assertThrows(JobRefusedException.class, job::run), "would read its own checkpoints");
        assertFalse(Files.exists(checkpoints.resolve("inside")));
    }

    @Test
    void aSecondJobIsKeptOutOfTheDirectory() {
        runUpTo(10, first -> {
            assertMentions(assertThrows(JobRefusedException.class, job()::run), "Another job is using");
            first.stop();
        });

        runToTheEnd(job());
        assertEquals(ALL, output.rows());
    }

    @Test
    void aDamagedNewestCheckpointIsPassedOverOnlyOnRequest() throws IOException {
        runUpTo(500, JobHandle::stop);
        runUpTo(1500, JobHandle::stop);
        byte[] bytes = Files.readAllBytes(checkpoint(2));
        bytes[bytes.length / 2] ^= 1;
        Files.write(checkpoint(2), bytes);

        assertMentions(
                assertThrows(JobRefusedException.class, job()::run),
                checkpoint(2) + " is damaged",
                "--allow-older-checkpoint");
        runToTheEnd(job().allowOlderCheckpoint(true));

        assertMentions(notices, "Falling back to checkpoint 1", "may be written again");
        assertEquals(List.of("0=1000", "0=1000", "1000=1000", "2000=1000"), output.rows());
    }

    @Test
    void aCheckpointIsDescribedByOperatorsEntriesAndPositions() {
        runUpTo(1500, JobHandle::stop);

        assertMentions(
                CheckpointReport.of(checkpoints),
                "Checkpoint 1 of Seconds",
                "when the job was stopped",
                "shard-0 at 1500 of 3000",
                "shard-1 at 1501 of 3000",
                "\nseconds.",
                "parallelism 2");
    }

    @Test
    void settingsThatNeedADirectoryAreRefusedWithoutOne() {
        Job job = RecoveryTest_SecondsJob.of(() -> new Seconds(input.upTo(0), time -> {}, output));
        assertMentions(
                assertThrows(JobRefusedException.class, job.checkpointInterval(Duration.ofSeconds(1))::start),
                "--checkpoint-dir");

        JobHandle running = Checks.running(job.start());
        assertMentions(assertThrows(JobRefusedException.class, () -> running.rescale(3)), "--checkpoint-dir");
        running.cancel();
    }

    private void runUpTo(long limit, Consumer<JobHandle> end) {
        AtomicInteger lastTwo = new AtomicInteger();
        input.upTo(limit);
        JobHandle job =
                job(time -> lastTwo.addAndGet(time >= limit - 2 ? 1 : 0)).start();
        until("both shards are read up to " + limit, () -> lastTwo.get() == 2);
        end.accept(job);
        job.await();
    }

    private JobResult runToTheEnd(Job job) {
        input.upTo(3000);
        return job.run();
    }

    private Job job() {
        return job(time -> {});
    }

    private Job job(LongConsumer check) {
        return RecoveryTest_SecondsJob.of(() -> new Seconds(input, check, output))
                .parallelism(2)
                .checkpointDirectory(checkpoints)
                .checkpointInterval(Duration.ofHours(1))
                .notices(notices);
    }

    private static Job quickRestarts(Job job) {
        return ConfiguredJob.from(job).probed(ProtocolProbe.NONE);
    }

    private Path checkpoint(long id) {
        return checkpoints.resolve("checkpoint-%09d".formatted(id));
    }
}
