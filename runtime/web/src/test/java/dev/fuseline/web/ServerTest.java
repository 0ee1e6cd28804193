package dev.fuseline.web;

import static dev.fuseline.web.Waiting.PATIENCE;
import static dev.fuseline.web.Waiting.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Metrics;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.LocalCluster;
import dev.fuseline.testsupport.JavaProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server over HTTP: its metrics, its commands, and who may use them. */
class ServerTest {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    private final LocalCluster cluster = LocalCluster.of(2, 2);
    private Dashboard dashboard;

    @TempDir
    Path folder;

    @Pipeline
    record Locked(@Param(secret = true) String password) {
        @Source
        Input<String> lines() {
            return Inputs.stdin();
        }

        @Sink
        void count(String line, Metrics metrics) {
            metrics.counter("logins with " + password).increment();
        }
    }

    @BeforeEach
    void start() throws IOException {
        dashboard = Dashboard.on(cluster).start();
    }

    @AfterEach
    void stop() {
        cluster.close();
        dashboard.close();
    }

    @Test
    void metricsAreLabelledByOperatorAndSubtask() throws Exception {
        int id = cluster.submit(new Words("a", "say \"b\"\n", "a").job()).id();

        String labels = "operator=\"check\",pipeline=\"Words\",subtask=\"0\"} ";
        awaitMetric("fuseline_records_in_total{job_id=\"" + id + "\"," + labels + "3.0");
        awaitMetric("fuseline_user_counter_total{job_id=\"" + id + "\",name=\"a\"," + labels + "2.0");
        awaitMetric("name=\"say \\\"b\\\"\\n\"," + labels + "1.0");
        awaitMetric("fuseline_free_slots 2.0");
    }

    @Test
    void metricsCoverTimeAndCheckpoints() throws Exception {
        cluster.submit(Payments.job().checkpointDirectory(folder).checkpointInterval(Duration.ofMillis(100)));

        for (String family : List.of(
                "late_records_total",
                "task_watermark_seconds",
                "task_backpressured_seconds_total",
                "last_checkpoint_bytes",
                "user_gauge")) {
            until(() -> get("/metrics").body(), "fuseline_" + family + "\\{.*} [1-9]");
        }
    }

    @Test
    void rescaleKeepsTheStateAndDrainEmitsIt() throws Exception {
        Words words = new Words("a", "a");
        JobHandle job = running(words.job().checkpointDirectory(folder));

        assertEquals(400, post(job, "rescale?parallelism=0").statusCode());
        HttpResponse<String> tooMany = post(job, "rescale?parallelism=5");
        assertEquals(409, tooMany.statusCode());
        assertTrue(tooMany.body().contains("needs 5 slots"), tooMany.body());

        assertEquals(202, post(job, "rescale?parallelism=3").statusCode());
        until(() -> job.status().parallelism() + " " + job.state(), "3 RUNNING");
        words.queue().add("a");
        assertEquals(202, post(job, "drain").statusCode());

        assertEquals(JobState.FINISHED, job.await(PATIENCE).state());
        assertEquals(List.of("a=3"), List.copyOf(words.results()));
        assertEquals(409, post(job, "stop").statusCode());
    }

    @Test
    void stopLeavesWindowsOpen() throws Exception {
        Words words = new Words("a");
        JobHandle job = running(words.job());

        assertTrue(post(job, "rescale?parallelism=3").body().contains("--checkpoint-dir"));
        assertEquals(202, post(job, "stop").statusCode());

        assertEquals(JobState.STOPPED, job.await(PATIENCE).state());
        assertEquals(List.of(), List.copyOf(words.results()));
    }

    @Test
    void aChangeNeedsTheTokenAndPost() throws Exception {
        JobHandle job = running(new Words().job());
        String stop = "/api/jobs/" + job.id() + "/stop";

        assertEquals(401, send("POST", stop).statusCode());
        assertEquals(401, send("POST", stop, "Authorization", "Bearer wrong").statusCode());
        assertEquals(405, send("GET", stop, "Authorization", bearer()).statusCode());
        assertEquals(
                403,
                send("POST", stop, "Authorization", bearer(), "Origin", "null").statusCode());
        assertEquals(JobState.RUNNING, job.state());
    }

    @Test
    void anotherSiteCannotRead() throws Exception {
        assertEquals("127.0.0.1", dashboard.uri().getHost());
        assertEquals(200, get("/api/jobs").statusCode());
        assertEquals(
                403, send("GET", "/api/jobs", "Sec-Fetch-Site", "cross-site").statusCode());
        assertTrue(get("/").headers()
                .firstValue("Content-Security-Policy")
                .orElse("")
                .startsWith("default-src 'none'"));

        // HttpClient will not send a Host of the caller's choice.
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), dashboard.uri().getPort())) {
            String request = "GET /api/jobs HTTP/1.1\r\nHost: other.invalid\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            String answer = new String(socket.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
            assertTrue(answer.startsWith("HTTP/1.1 401"), answer);
        }
    }

    @Test
    void readingNeedsTheTokenOffLoopbackOrOnRequest() throws Exception {
        assertTrue(Guard.needsTokenToRead(InetAddress.getByAddress(new byte[4])));
        dashboard.close();
        dashboard = Dashboard.on(cluster).tokenToRead().start();

        for (String path : List.of("/", "/api/jobs", "/metrics")) {
            assertEquals(401, get(path).statusCode(), path);
            assertEquals(200, send("GET", path, "Authorization", bearer()).statusCode(), path);
        }
    }

    @Test
    void theWebOptionPrintsALinkHidesSecretsAndEndsWithTheJob() throws Exception {
        List<String> command = JavaProcess.command(ServerTest_LockedJob.class, "--web=0");
        try (JavaProcess main = JavaProcess.start(folder, command, Map.of("PASSWORD", "sesame"))) {
            String address = main.type("a")
                    .prints("Dashboard: (http://127.0.0.1:\\d+)/#token=\\w{40}\\R")
                    .group(1);

            until(() -> get(address + "/metrics").body(), "logins with \\*{5}");
            until(() -> get(address + "/api/jobs/1").body(), "logins with \\*{5}");

            main.endInput().exitsWith(0);
        }
    }

    @Test
    void aPortThatIsTakenRefusesTheLaunch() throws Exception {
        List<String> command = JavaProcess.command(
                PaymentsJob.class, "--web=" + dashboard.uri().getPort());

        JavaProcess.start(folder, command, Map.of()).exitsWith(1).prints("cannot listen on 127.0.0.1:\\d+: .*--web=0");
    }

    private JobHandle running(Job job) throws Exception {
        JobHandle handle = cluster.submit(job);
        until(() -> handle.state().name(), "RUNNING");
        return handle;
    }

    private void awaitMetric(String line) throws Exception {
        until(() -> get("/metrics").body(), Pattern.quote(line));
    }

    private String bearer() {
        return "Bearer " + dashboard.token();
    }

    private HttpResponse<String> get(String path) throws Exception {
        return send("GET", path);
    }

    private HttpResponse<String> post(JobHandle job, String command) throws Exception {
        return send("POST", "/api/jobs/" + job.id() + "/" + command, "Authorization", bearer());
    }

    private HttpResponse<String> send(String method, String path, String... headers) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(dashboard.uri().resolve(path))
                .method(method, HttpRequest.BodyPublishers.noBody());
        return CLIENT.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }
}
