package dev.fuseline.flink;

import static dev.fuseline.flink.WindowedWords.allow;
import static dev.fuseline.flink.WindowedWords.committed;
import static dev.fuseline.flink.WindowedWords.expected;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.testsupport.JavaProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.configuration.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --flink} on a plain JVM, and what is refused before any cluster starts. */
class LocalLaunchTest {
    @TempDir
    Path folder;

    @Test
    void sigtermStopsWithASavepointFromWhichTheSameCommandResumes() throws Exception {
        allow(folder, 5500);
        try (JavaProcess first = launch("--flink", "--parallelism=3")) {
            Patience.awaitEquals(expected(5500), () -> committed(folder));
            first.terminate().prints("WindowedWords stopped after .* 5,500 records read");
        }
        allow(folder, WindowedWords.LINES);
        try (JavaProcess embedded = launch()) {
            embedded.exitsWith(1).prints("belongs to a job that ran on Flink");
        }
        try (JavaProcess second = launch("--flink", "--parallelism=2")) {
            second.exitsWith(0).prints("(?s)Resuming from \\S+savepoint.*finished in .* 24,500 records read");
        }
        assertEquals(expected(WindowedWords.LINES), committed(folder));
    }

    @ParameterizedTest
    @CsvSource({
        "execution.checkpointing.mode, AT_LEAST_ONCE",
        "execution.checkpointing.unaligned.enabled, true",
        "execution.runtime-mode, BATCH",
        "scheduler-mode, REACTIVE",
        "pipeline.jobvertex-parallelism-overrides, 'cbc357ccb763df2852fee8c4fc7d55f2: 3'"
    })
    void aSettingThatWouldMakeResultsWrongIsRefused(String key, String value) {
        assertRefused(key, job(), 0, Configuration.fromMap(Map.of(key, value)));
    }

    @Test
    void aClusterWithTooFewSlotsIsRefused() {
        assertRefused("needs 5 slots, and the Flink cluster has 4", job().slotSharing(false), 4, new Configuration());
    }

    @Test
    void aCheckpointOfTheEmbeddedEngineIsRefused() throws IOException {
        allow(folder, WindowedWords.LINES);
        Job job = job().checkpointDirectory(folder.resolve("checkpoints"));
        job.run();
        assertRefused("holds checkpoints of the embedded engine", job, 0, new Configuration());
    }

    @Test
    void aMissingSavepointIsRefused() {
        String missing = folder.resolve("nowhere").toString();
        assertRefused(
                missing + " cannot be read",
                job(),
                0,
                Configuration.fromMap(Map.of("execution.state-recovery.path", missing)));
    }

    private static void assertRefused(String words, Job job, int slots, Configuration settings) {
        String message = assertThrows(JobRefusedException.class, () -> LocalFlink.runAlone(job, 0, slots, settings))
                .getMessage();
        assertTrue(message.contains(words), message);
    }

    private Job job() {
        return WindowedWordsJob.of(() -> new WindowedWords(folder.resolve("allowance"), folder.resolve("parts")))
                .parallelism(2)
                .notices(notice -> {});
    }

    private JavaProcess launch(String... options) throws IOException {
        List<String> args = new ArrayList<>(List.of(options));
        args.addAll(List.of(
                "--allowance=allowance",
                "--output=parts",
                "--checkpoint-dir=checkpoints",
                "--checkpoint-interval=300ms"));
        return JavaProcess.start(folder, WindowedWordsJob.class, args.toArray(new String[0]));
    }
}
