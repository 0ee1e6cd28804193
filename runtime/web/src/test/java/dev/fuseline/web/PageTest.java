package dev.fuseline.web;

import static dev.fuseline.web.Waiting.PATIENCE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.LocalCluster;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page, in Chromium. */
class PageTest {
    private static final String CARDS_OVERLAP = """
            [...document.querySelectorAll('.card')].map((card) => card.getBoundingClientRect()).some((a, i, all) =>
              all.some((b, j) => i < j && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom))
            """;

    private static Browser browser;

    @AutoClose
    private final LocalCluster cluster = LocalCluster.of(2, 2, 256 << 20);

    @AutoClose
    private Dashboard dashboard;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void startServer() throws IOException {
        dashboard = Dashboard.on(cluster).start();
    }

    @AfterEach
    void noScriptFailed() {
        cluster.close();
        assertEquals(List.of(), browser.errors());
    }

    @Test
    void showsTheBottleneckAndAllFourGraphs() throws Exception {
        cluster.submit(Payments.job().checkpointDirectory(folder).checkpointInterval(Duration.ofSeconds(1)));
        browser.open(dashboard.uri());

        browser.shows(
                "#verdict", "Bottleneck: score → suspicious → alerts\\..*settled.* waits for it\\. Subtask \\d takes");
        browser.shows(".card[data-flag=bottleneck]", "3 subtasks bottleneck score \\S+/s .* skew 2\\.\\d×");
        browser.shows(".label", "hash score is keyed by card");
        browser.shows(".tile.watermark", "2027-01-15 .* held by .*payments");
        browser.shows(".tile.late", "Late records [1-9]");
        browser.shows(".tile.checkpoint", "#\\d+ .* in ");
        browser.shows(".operators", "model calls = [1-9]");
        browser.screenshot("job");

        view("stream", "\\d operators");
        assertEquals(4, browser.count(".group"));
        view("execution", "8 subtasks, 9 channels");
        assertEquals(8, browser.count(".subtask"));
        view("physical", "3 slots");
        browser.shows(".manager", "Task manager 1 .* of 128 MiB");
        assertEquals(1, browser.count(".slot.free"));
    }

    @Test
    void laysOutFiftyOperators() throws Exception {
        Job job = (Job)
                InMemoryCompiler.withProcessors().compile(fiftyOperators()).call("Wide", "job");
        cluster.submit(job.parallelism(2));
        browser.open(dashboard.uri());
        browser.shows("#state", "running");

        for (String view : List.of("job", "execution", "stream")) {
            browser.click("[data-view=" + view + "]");
            browser.evaluate("document.querySelector('.toolbar').scrollIntoView()");
            browser.screenshot("wide-" + view);
            assertEquals(view.equals("stream") ? 50 : 18, browser.count(".card"));
            assertEquals(false, browser.evaluate(CARDS_OVERLAP));
        }
    }

    @Test
    void rescalesAndDrainsWithTheTokenOfTheLink() throws Exception {
        Words words = new Words("a", "a");
        JobHandle job = cluster.submit(words.job().checkpointDirectory(folder));
        browser.open(dashboard.link());
        browser.shows("#state", "running");
        assertEquals("", browser.evaluate("location.hash"));

        browser.type("#parallelism", "4");
        browser.click("#rescale");
        browser.shows(".card", "4 subtasks totals");
        browser.shows("#state", "running");
        browser.click("#drain");
        browser.click("#accept");

        browser.shows("#state", "finished");
        assertEquals(4, job.await(PATIENCE).status().parallelism());
        assertEquals(List.of("a=2"), List.copyOf(words.results()));
    }

    @Test
    void asksForTheTokenAndShowsAWaitingJobTakeTheSlots() throws Exception {
        cluster.submit(new Words().job().parallelism(3));
        JobHandle second = cluster.submit(new Words().job());
        browser.open(dashboard.uri());
        browser.shows("#state", "running");
        browser.click("#jobs [data-state=WAITING]");
        browser.shows("#verdict", "Waiting for slots. The job needs 2");
        browser.click("#jobs [data-state=RUNNING]");
        browser.shows("#state", "running");

        browser.click("#stop");
        browser.shows("#question", "state and open windows are lost");
        browser.click("#accept");
        browser.shows("#question", "Enter the token");
        browser.type("#token", dashboard.token());
        browser.click("#accept");

        browser.shows("#state", "stopped");
        browser.shows("#jobs [data-state=RUNNING]", "#" + second.id());
    }

    @Test
    void showsAFailureAndMetricNamesAsTextToTheHolderOfTheLink() throws Exception {
        cluster.submit(new Words("<em>name</em>", "!<em>broken</em>").job());
        dashboard.close();
        dashboard = Dashboard.on(cluster).tokenToRead().start();
        browser.open(dashboard.link());

        browser.shows("#failure-message", "\"check\" failed .* !<em>broken</em>");
        browser.shows(".operators", "<em>name</em> = 1");
        browser.shows(".card[data-flag=failed]", "check");
        assertEquals(0, browser.count("em"));
        browser.screenshot("failure");
    }

    private static void view(String name, String caption) throws Exception {
        browser.click("[data-view=" + name + "]");
        browser.shows("#caption", caption);
        browser.screenshot(name);
    }

    /** One source, eight branches of six operators that each cross a shuffle, and one sink. */
    private static String fiftyOperators() {
        StringBuilder source = new StringBuilder("""
                import dev.fuseline.*;
                @Pipeline class Wide {
                  static dev.fuseline.runtime.Job job() { return WideJob.of(Wide::new); }
                  @Source @Parallelism(1) boolean events(java.util.function.LongConsumer out) {
                    java.util.concurrent.locks.LockSupport.parkNanos(5_000_000);
                    out.accept(System.nanoTime() % 100);
                    return true;
                  }
                """);
        List<String> ends = new ArrayList<>();
        for (String region : List.of("Asia", "Africa", "Europe", "Oceania", "Arctic", "Andes", "Gulf", "Baltic")) {
            source.append("""
                    @Transform(from = "events") boolean in#(long n) { return n > 9; }
                    @Transform long parse#(long n) { return n; }
                    @Transform long enrich#(long n) { return n; }
                    @Transform @KeyBy long count#(@Count long n) { return n; }
                    @Transform boolean large#(long n) { return n > 1; }
                    @Transform long format#(long n) { return n; }
                    """.replace("#", region));
            ends.add("\"format" + region + "\"");
        }
        return source + "@Sink(from = {" + String.join(", ", ends) + "}) void store(long n) {} }";
    }
}
