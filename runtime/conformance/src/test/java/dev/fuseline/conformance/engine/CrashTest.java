package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.assertSameRows;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Count;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.checkpoint.CheckpointReport;
import dev.fuseline.runtime.checkpoint.ProtocolProbe.Step;
import dev.fuseline.testsupport.JavaProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes die and are started again, and their files end up as an undisturbed run's. */
@EngineTest
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs signals and a POSIX shell")
class CrashTest {
    private static final int KILLED = 128 + 9;
    private static final int TERMINATED = 128 + 15;

    @Pipeline
    record Numbering(
            @Param Path input, @Param Path output, @Param int pauseMillis) {
        @Source
        Input<String> lines() {
            return Inputs.lines(input);
        }

        @Transform
        @KeyBy
        String numbered(String line, @Count long count) throws InterruptedException {
            Thread.sleep(pauseMillis);
            return line + " " + count;
        }

        @Sink
        Output<String> rows() {
            return Outputs.lines(output);
        }
    }

    private static List<String> expected;

    @TempDir
    Path folder;

    @TempDir
    Path logs;

    @BeforeAll
    static void runUndisturbed() {
        expected = EveryStateRun.undisturbed();
    }

    @Test
    void killedAFewTimes() throws Exception {
        killRepeatedly(5);
    }

    @Test
    @Tag("soak")
    @Timeout(7200)
    void killedTwoHundredTimes() throws Exception {
        killRepeatedly(200);
    }

    /** Each launch resumes from what the one before left, and dies one step further into the protocol. */
    @Test
    void haltedAtEachStepOfTheProtocol() throws Exception {
        EveryStateProcess.prepare(folder);
        int launches = 0;
        for (Step step : Step.values()) {
            boolean atTheEnd = step.compareTo(Step.FINISH_OUTPUTS) >= 0;
            // Steps that every subtask takes are cut off when some have taken them.
            int use = Set.of(Step.PREPARE, Step.COPY, Step.WRITE, Step.COMMIT).contains(step) ? 9 : 1;
            try (JavaProcess child = launch(folder, 1 + launches++ % 3, atTheEnd ? 0 : 2000, step, use)) {
                child.exitsWith(EveryStateProcess.HALTED);
            }
            assertNothingWrongIsCommitted(folder);
        }
        finish(folder);
    }

    @Test
    void writesThatTheSystemRefusesLoseNothing() throws Exception {
        EveryStateProcess.prepare(folder);
        List<String> smallFiles = new ArrayList<>(List.of("sh", "-c", "ulimit -f 64 && exec \"$@\"", "sh"));
        smallFiles.addAll(JavaProcess.command(EveryStateProcess.class, text(folder, 2, 200)));
        try (JavaProcess child = JavaProcess.start(logs, smallFiles, Map.of())) {
            assertMentions(child.exitsWith(1).err(), "Cannot write");
        }
        assertNothingWrongIsCommitted(folder);
        finish(folder);
    }

    @Test
    void sigtermTakesACheckpointThatOnlyTheSameInputResumes() throws Exception {
        Path input = Files.write(folder.resolve("in.txt"), Collections.nCopies(100_000, "word"));
        Path output = folder.resolve("out.txt");
        Path checkpoints = folder.resolve("checkpoints");
        Job job = CrashTest_NumberingJob.of(() -> new Numbering(input, output, 0))
                .checkpointDirectory(checkpoints)
                .notices(new Log());
        String[] command = text(
                "--input",
                input,
                "--output",
                output,
                "--pause-millis",
                1,
                "--checkpoint-dir",
                checkpoints,
                "--checkpoint-interval",
                "10ms");
        try (JavaProcess child = JavaProcess.start(logs, CrashTest_NumberingJob.class, command)) {
            child.prints(EveryStateProcess.STARTED);
            // The first checkpoint takes the place of this file.
            until("it has a checkpoint", () -> !Files.exists(checkpoints.resolve("job-id")));
            assertMentions(assertThrows(JobRefusedException.class, job::run), "Another job is using");
            child.terminate().exitsWith(TERMINATED);
        }
        assertMentions(CheckpointReport.of(checkpoints), "when the job was stopped");
        assertFalse(Files.exists(output));

        Path original = Files.move(input, folder.resolve("original.txt"));
        Files.write(input, Collections.nCopies(100_000, "else"));
        assertMentions(assertThrows(JobFailedException.class, job::run), "in.txt");
        Files.move(original, input, StandardCopyOption.REPLACE_EXISTING);
        job.run();

        assertSameRows(
                IntStream.rangeClosed(1, 100_000).mapToObj(n -> "word " + n).toList(),
                Files.readAllLines(output),
                "out.txt");
    }

    /** Whenever a job gets to its end between two kills, its output is checked and a fresh one begins. */
    private void killRepeatedly(int kills) throws IOException, InterruptedException {
        Random random = new Random(kills);
        Path job = EveryStateProcess.prepare(folder.resolve("first"));
        for (int killed = 0; killed < kills; ) {
            try (JavaProcess child = launch(job, 1 + random.nextInt(5), 2000)) {
                // One kill in five comes while the process starts and restores.
                if (random.nextInt(5) > 0) {
                    child.prints(EveryStateProcess.STARTED);
                }
                if (child.killAfter(random.nextInt(600)) == KILLED) {
                    killed++;
                    assertNothingWrongIsCommitted(job);
                } else {
                    child.exitsWith(0);
                    assertExact(job);
                    job = EveryStateProcess.prepare(Files.createTempDirectory(folder, "next"));
                }
            }
        }
        finish(job);
    }

    private void finish(Path job) throws IOException, InterruptedException {
        try (JavaProcess child = launch(job, 2, 0)) {
            child.exitsWith(0);
        }
        assertExact(job);
    }

    private static void assertExact(Path job) throws IOException {
        assertSameRows(expected, EveryStateProcess.committed(job), job.toString());
        try (Stream<Path> files = Files.walk(job)) {
            assertEquals(
                    List.of(),
                    files.filter(file -> file.getFileName().toString().startsWith("."))
                            .toList());
        }
    }

    private static void assertNothingWrongIsCommitted(Path job) throws IOException {
        Map<String, Integer> allowed = new HashMap<>();
        expected.forEach(row -> allowed.merge(row, 1, Integer::sum));
        for (String row : EveryStateProcess.committed(job)) {
            assertTrue(allowed.merge(row, -1, Integer::sum) >= 0, row);
        }
    }

    private JavaProcess launch(Object... arguments) throws IOException {
        return JavaProcess.start(logs, EveryStateProcess.class, text(arguments));
    }

    private static String[] text(Object... arguments) {
        return Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    }
}
