package dev.fuseline.flink;

import static dev.fuseline.flink.Patience.awaitEquals;
import static dev.fuseline.flink.WindowedWords.allow;
import static dev.fuseline.flink.WindowedWords.committed;
import static dev.fuseline.flink.WindowedWords.expected;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.testsupport.JavaProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One JobManager and two TaskManagers of three slots, each a process. */
class ClusterTest {
    private static final String[] OPTIONS = {
        "--allowance=allowance", "--output=parts", "--checkpoint-dir=checkpoints", "--checkpoint-interval=300ms"
    };

    private static FlinkProcesses cluster;

    @TempDir
    Path folder;

    @BeforeAll
    static void startCluster(@TempDir Path home) throws Exception {
        cluster = new FlinkProcesses(home);
        cluster.startSession();
        cluster.startTaskManager();
        cluster.startTaskManager();
        awaitEquals(6, () -> cluster.get("/overview").path("slots-total").asInt());
    }

    @AfterAll
    static void endCluster() {
        cluster.close();
    }

    @Test
    void outputIsExactThroughAKillTwoSavepointsAndARescale() throws Exception {
        allow(folder, 5500);
        try (JavaProcess client = submit(WindowedWordsJob.class, with(OPTIONS, "--parallelism=2"))) {
            String job = client.prints("as job (\\w+)").group(1);
            awaitEquals(expected(5500), () -> committed(folder));
            assertEquals(2, slotsInUse());
            assertShowsThePlan(job);

            cluster.killBusyTaskManager();
            allow(folder, 12_500);
            cluster.startTaskManager();
            awaitEquals(expected(12_500), () -> committed(folder));
            assertTrue(cluster.get("/jobs/" + job + "/checkpoints")
                            .at("/counts/restored")
                            .asInt()
                    > 0);
            client.terminate().prints("WindowedWords stopped after");
        }

        allow(folder, 20_500);
        String job = flinkRun(List.of("-d", "-p", "2"), "--no-slot-sharing")
                .exitsWith(0)
                .prints("JobID (\\w+)")
                .group(1);
        awaitEquals(expected(20_500), () -> committed(folder));
        assertEquals(5, slotsInUse());
        String savepoint = cluster.flink(
                        folder,
                        "stop",
                        "-p",
                        folder.resolve("savepoints").toUri().toString(),
                        job)
                .exitsWith(0)
                .prints("Path: (\\S+)")
                .group(1);
        try (JavaProcess client = submit(WindowedWordsJob.class, OPTIONS)) {
            client.exitsWith(1).prints("no longer in .* stopped with a savepoint elsewhere");
        }

        allow(folder, 25_500);
        JavaProcess attached = flinkRun(List.of("-s", savepoint, "-p", "6"));
        awaitEquals(expected(25_500), () -> committed(folder));
        assertEquals(6, slotsInUse());
        allow(folder, WindowedWords.LINES);
        attached.exitsWith(0).prints("finished in .* on Flink: 9,500 records read.\\s+words: split = 9,500");
        assertEquals(expected(WindowedWords.LINES), committed(folder));
    }

    @Test
    void aFailureIsReportedWithoutTheSecret() throws Exception {
        try (JavaProcess client = submit(LeakyJob.class)) {
            String job = client.exitsWith(1).prints("as job (\\w+)").group(1);
            client.prints("Operator \"send\" failed in subtask 0.*the server refused \\*+");
            String history = cluster.get("/jobs/" + job + "/exceptions").toString();
            assertTrue(history.contains("the server refused"), history);
            assertFalse((history + client.err()).contains(FlinkProcesses.TOKEN), history);
        }
    }

    @Test
    void standardInputIsRefusedByName() throws Exception {
        try (JavaProcess client = submit(LeakyJob.class, "--stdin")) {
            client.exitsWith(1).prints("Source \"lines\" reads standard input, which cannot leave this JVM");
        }
    }

    @Test
    void aMainThatFlinkCallsThrowsInsteadOfExiting() throws Exception {
        flinkRun(List.of(), "--no-such-option").exitsWith(1).prints("main method caused an error: .*--no-such-option");
    }

    private void assertShowsThePlan(String job) throws Exception {
        awaitEquals(
                List.of("lines x1 in 0 out 5500", "words -> counts.partial x2 in 5500", "counts -> parts x2"), () -> {
                    JsonNode vertices = cluster.get("/jobs/" + job).path("vertices");
                    return List.of(
                            describe(vertices.get(0)) + " in " + read(vertices.get(0)) + " out "
                                    + vertices.get(0).at("/metrics/write-records"),
                            describe(vertices.get(1)) + " in " + read(vertices.get(1)),
                            describe(vertices.get(2)));
                });
        assertEquals(
                List.of("HASH", "REBALANCE"),
                cluster.get("/jobs/" + job + "/plan").findValuesAsText("ship_strategy").stream()
                        .sorted()
                        .toList());
    }

    private static String describe(JsonNode vertex) {
        return vertex.path("name").asText() + " x" + vertex.path("parallelism");
    }

    private static long read(JsonNode vertex) {
        return vertex.at("/metrics/read-records").asLong();
    }

    private static int slotsInUse() throws Exception {
        JsonNode overview = cluster.get("/overview");
        return overview.path("slots-total").asInt()
                - overview.path("slots-available").asInt();
    }

    private JavaProcess submit(Class<?> main, String... options) throws IOException {
        List<String> command = JavaProcess.command(main, with(options, "--flink=" + cluster.address()));
        return JavaProcess.start(folder, command, Map.of("TOKEN", FlinkProcesses.TOKEN));
    }

    private JavaProcess flinkRun(List<String> flinkOptions, String... options) throws IOException {
        List<String> args = new ArrayList<>(List.of("run", "-c", WindowedWordsJob.class.getName()));
        args.addAll(flinkOptions);
        args.addAll(List.of(cluster.jobJar().toString(), "--flink"));
        args.addAll(List.of(with(OPTIONS, options)));
        return cluster.flink(folder, args.toArray(new String[0]));
    }

    private static String[] with(String[] options, String... more) {
        return Stream.concat(Stream.of(options), Stream.of(more)).toArray(String[]::new);
    }
}
