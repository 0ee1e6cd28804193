package dev.fuseline.benchmarks.report;

import static dev.fuseline.benchmarks.harness.Engine.FLINK;
import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;
import static dev.fuseline.benchmarks.harness.Engine.HAND;
import static dev.fuseline.benchmarks.harness.Engine.JET;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.benchmarks.harness.Contender;
import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
    private static final Contender UNUSED = trial -> {};
    private static final Suite SUITE = Suite.of(
            "demo", workload("fast"), workload("slow"), workload("brief").measuring(Measure.TIME));

    @TempDir
    Path repository;

    private static Workload workload(String name) {
        return Workload.of(name, 1)
                .on(FUSELINE, UNUSED)
                .on(FLINK, UNUSED)
                .on(JET, UNUSED)
                .on(HAND, UNUSED);
    }

    private static Figures figures(String workload, Measure measure, double... byEngine) {
        Figures figures = new Figures();
        List<Engine> engines = List.of(FUSELINE, FLINK, JET, HAND);
        for (int engine = 0; engine < byEngine.length; engine++) {
            figures.add(new Figure(workload, measure.name(), engines.get(engine).id(), byEngine[engine]));
        }
        return figures;
    }

    /** Stores the figures, and returns the page with its padding squeezed out. */
    private String publish(Figures figures) throws IOException {
        Path page = repository.resolve("docs/benchmarks.md");
        if (!Files.exists(page)) {
            Files.createDirectory(repository.resolve("docs"));
            Files.createDirectory(repository.resolve("benchmarks"));
            Files.writeString(page, "Before\n<!-- begin demo -->\nstale\n<!-- end demo -->\nAfter\n");
        }
        Page.update(repository, List.of(SUITE), figures);
        return Files.readString(page).replaceAll(" +", " ");
    }

    @Test
    void comparesWithTheFasterPeerAndKeepsTheProse() throws IOException {
        String page = publish(figures("fast", Measure.THROUGHPUT, 100, 10, 20, 125));

        assertTrue(page.contains("| fast | M records/s | 100 | 10.0 | 20.0 | 125 | 5.00× | 0.800× |"), page);
        assertTrue(page.startsWith("Before\n") && page.contains("<!-- end demo -->\nAfter\n"), page);
        assertFalse(page.contains("stale"), page);
        assertTrue(Files.readString(repository.resolve("docs/benchmarks.svg")).contains(">5.00×<"));
    }

    @Test
    void countsLessTimeAsBetter() throws IOException {
        String page = publish(figures("brief", Measure.TIME, 100, 900, 400, 50));

        assertTrue(page.contains("| brief | ms | 100 | 900 | 400 | 50.0 | 4.00× | 0.500× |"), page);
    }

    @Test
    void assemblesSeparateRunsAndListsTheWeakestFirst() throws IOException {
        publish(figures("fast", Measure.THROUGHPUT, 100, 10));
        String page = publish(figures("slow", Measure.THROUGHPUT, 5, 10));

        assertTrue(page.contains("| slow | demo | 0.500× |\n| fast | demo | 10.0× |"), page);
    }

    @Test
    void neverMixesTwoRunsInOneRatio() throws IOException {
        publish(figures("fast", Measure.THROUGHPUT, 100, 10, 50));
        String page = publish(figures("fast", Measure.THROUGHPUT, 60, 20));

        assertTrue(page.contains("| fast | M records/s | 60.0 | 20.0 | 3.00× |"), page);
    }
}
