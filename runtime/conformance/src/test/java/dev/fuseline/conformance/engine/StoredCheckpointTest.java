package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.assertSameRows;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.fuseline.plan.ExecutionState;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.checkpoint.CheckpointReport;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every release must open the checkpoints of earlier ones. A release that changes a stored layout adds a file, written
 * by {@link #main}, and keeps the old ones.
 */
@EngineTest
class StoredCheckpointTest {
    private static final String NAME = "checkpoint-000000001";
    private static final int RECORDS_READ = 120;

    @ParameterizedTest
    @ValueSource(strings = "version-1.checkpoint")
    void aStoredCheckpointOfEveryKindOfStateResumesAtAnotherParallelism(String resource, @TempDir Path checkpoints)
            throws IOException {
        try (InputStream stored = StoredCheckpointTest.class.getResourceAsStream(resource)) {
            Files.copy(stored, checkpoints.resolve(NAME));
        }
        String description = CheckpointReport.of(checkpoints);
        assertFalse(description.contains(": 0 "), description);
        EveryStateRun run = new EveryStateRun();

        JobResult result =
                run.job().parallelism(3).checkpointDirectory(checkpoints).run();

        assertEquals(EveryStateRun.RECORDS - RECORDS_READ, result.recordsRead());
        assertSameRows(EveryStateRun.undisturbed(), run.output.rows(), description);
    }

    /** Writes a checkpoint to the file named. Being the job's first, it also holds all the output so far. */
    public static void main(String[] args) throws IOException {
        Path checkpoints = Files.createTempDirectory("fuseline");
        EveryStateRun run = new EveryStateRun();
        run.lookupsHang = true;
        run.input.upTo(0);
        JobHandle job = run.job()
                .parallelism(2)
                .checkpointDirectory(checkpoints)
                .checkpointInterval(Duration.ofHours(1))
                .start();
        run.feed(job, 0, RECORDS_READ);
        until("the ticks are over", () -> Checks.subtask(job, "ticks", 0).state() == ExecutionState.FINISHED);
        job.stop();
        Files.move(checkpoints.resolve(NAME), Path.of(args[0]));
    }
}
