package dev.fuseline.flink;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.testsupport.JavaProcess;
import java.nio.file.Path;
import org.apache.flink.container.entrypoint.StandaloneApplicationClusterEntryPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApplicationModeTest {
    @Test
    void mainRunsInsideTheJobManager(@TempDir Path folder) throws Exception {
        WindowedWords.allow(folder, WindowedWords.LINES);
        try (FlinkProcesses cluster = new FlinkProcesses(folder)) {
            JavaProcess jobManager = cluster.start(
                    folder,
                    StandaloneApplicationClusterEntryPoint.class,
                    "--configDir",
                    folder.toString(),
                    "--jars",
                    cluster.jobJar().toUri().toString(),
                    "-D",
                    "user.artifacts.base-dir=" + folder.resolve("artifacts"),
                    "--job-classname",
                    WindowedWordsJob.class.getName(),
                    "--",
                    "--flink",
                    "--parallelism=3",
                    "--allowance=allowance",
                    "--output=parts");
            cluster.startTaskManager();
            jobManager.exitsWith(0);
        }
        assertEquals(WindowedWords.expected(WindowedWords.LINES), WindowedWords.committed(folder));
    }
}
