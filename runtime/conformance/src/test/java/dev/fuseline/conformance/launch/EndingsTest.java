package dev.fuseline.conformance.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.testsupport.JavaProcess;
import dev.fuseline.testsupport.Prerequisites;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a generated {@code main} says, and its exit status, for each way that a job can end. */
class EndingsTest {
    private static final int TERMINATED = 143;

    @TempDir
    Path folder;

    @Pipeline
    record Reads(@Param Path input) {
        @Source
        Input<String> lines() {
            return Inputs.lines(input);
        }

        @Sink
        void quit(String line) {
            System.exit(Integer.parseInt(line));
        }
    }

    @Test
    void theSummaryCountsRecordsAndThePipelinesOwnCounters() throws Exception {
        JavaProcess job =
                JavaProcess.start(folder, TalliesJob.class).type("a").type("a").endInput();

        assertEquals("a=1\na=2\n", job.exitsWith(0).out());
        assertTrue(job.err().matches("Tallies finished in .*: 2 records read.*\n  check: checked = 2\n"), job.err());
    }

    @Test
    void aFailureShowsTheUsersStackTraceWithoutTheSecret() throws Exception {
        JavaProcess job = JavaProcess.start(folder, JavaProcess.command(TalliesJob.class), Map.of("API_KEY", "sesame"));

        String err = job.type("fail").exitsWith(1).err();

        assertTrue(err.startsWith("Operator \"check\" failed in subtask 0"), err);
        assertTrue(err.contains("The vault refused *****"), err);
        assertTrue(err.contains("Tallies.check(Tallies.java:"), err);
        assertFalse(err.contains("sesame"), err);
    }

    @Test
    void aSecretIsNeverTakenFromTheCommandLine() throws Exception {
        String err = JavaProcess.start(folder, TalliesJob.class, "--api-key=sesame")
                .exitsWith(2)
                .err();

        assertTrue(err.contains("Set the environment variable API_KEY instead."), err);
        assertFalse(err.contains("sesame"), err);
    }

    @Test
    void aMissingFileIsOneLine() throws Exception {
        String err = JavaProcess.start(folder, EndingsTest_ReadsJob.class, "--input", "absent.txt")
                .exitsWith(1)
                .err();

        assertTrue(err.contains("absent.txt"), err);
        assertEquals(1, err.lines().count(), err);
    }

    @Test
    void aMethodThatCallsExitEndsTheProcessAtOnce() throws Exception {
        Files.writeString(folder.resolve("status"), "7\n");

        assertEquals(
                "",
                JavaProcess.start(folder, EndingsTest_ReadsJob.class, "--input", "status")
                        .exitsWith(7)
                        .err());
    }

    @Test
    void aClosedPipeEndsAnEndlessJob() throws Exception {
        Prerequisites.require(Files.exists(Path.of("/bin/sh")), "/bin/sh is missing");
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "yes | \"$@\" | head -n 1", "sh"));
        command.addAll(JavaProcess.command(TalliesJob.class));

        JavaProcess pipe = JavaProcess.start(folder, command, Map.of()).exitsWith(0);

        assertEquals("y=1\n", pipe.out());
        pipe.prints("Tallies ended early, because its output was closed.");
    }

    @Test
    void aSignalWithoutCheckpointsSaysThatStateIsLost() throws Exception {
        countOnceAndTerminate().prints("Tallies stopped after .* Without --checkpoint-dir");
    }

    @Test
    void aSignalTakesACheckpointThatTheSameCommandResumes() throws Exception {
        countOnceAndTerminate("--checkpoint-dir", "c").prints("The same command resumes from checkpoint \\d+");
        JavaProcess description = JavaProcess.start(folder, TalliesJob.class, "--describe-checkpoint", "c");
        description.exitsWith(0).prints("(?s)of Tallies, .* when the job was stopped.*counts\\S*: 1 .*entry");

        JavaProcess resumed =
                JavaProcess.start(folder, TalliesJob.class, "--checkpoint-dir", "c", "--parallelism", "2");
        assertEquals("a=2\n", resumed.type("a").endInput().exitsWith(0).out());

        JavaProcess again = JavaProcess.start(folder, TalliesJob.class, "--checkpoint-dir", "c")
                .endInput();
        again.exitsWith(0).prints("has already finished");
        assertEquals("", again.out());
    }

    @Test
    void stateThatNothingClaimsIsDroppedOnlyByName() throws Exception {
        countOnceAndTerminate("--checkpoint-dir", "c");

        JavaProcess refused = JavaProcess.start(folder, Tallies_ForgetfulJob.class, "--checkpoint-dir", "c")
                .endInput();
        String state =
                refused.exitsWith(1).prints("--drop-state (counts[\\w.]*)").group(1);

        JavaProcess job =
                JavaProcess.start(folder, Tallies_ForgetfulJob.class, "--checkpoint-dir", "c", "--drop-state", state);
        assertEquals("b\n", job.type("b").endInput().exitsWith(0).out());
    }

    private JavaProcess countOnceAndTerminate(String... args) throws Exception {
        try (JavaProcess job = JavaProcess.start(folder, TalliesJob.class, args)) {
            job.type("a").prints("a=1");
            return job.terminate().exitsWith(TERMINATED);
        }
    }
}
