package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.assertSameRows;

import dev.fuseline.runtime.Job;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Random graphs give a sequential model's results under any plan, and never deadlock on the smallest channels. */
@EngineTest
class RandomDagTest {
    @TempDir
    Path checkpoints;

    @Test
    void aFewGraphs() {
        check(0, 10);
    }

    @Test
    @Tag("soak")
    @Timeout(3600)
    void manyGraphs() {
        for (int first = 10; first < 310; first += 20) {
            check(first, first + 20);
        }
    }

    private void check(int firstSeed, int endSeed) {
        List<String> sources = new ArrayList<>();
        Map<String, RandomDag> dags = new LinkedHashMap<>();
        for (int seed = firstSeed; seed < endSeed; seed++) {
            RandomDag dag = new RandomDag(seed);
            for (boolean chained : List.of(true, false)) {
                String name = (chained ? "Chained" : "Unchained") + seed;
                dags.put(name, dag);
                sources.add(dag.source(name, chained));
            }
        }
        Compiled compiled = InMemoryCompiler.withProcessors().compile(sources).assertClean();
        dags.forEach((name, dag) -> {
            for (int parallelism : List.of(1, 2, 5)) {
                run(compiled, name, dag, job -> job.parallelism(parallelism).batchSize(1));
            }
            run(compiled, name, dag, job -> job.parallelism(3));
            // Barriers block channels while they align, which is when bounded buffers could deadlock.
            run(
                    compiled,
                    name,
                    dag,
                    job -> job.parallelism(2)
                            .batchSize(1)
                            .checkpointDirectory(checkpoints.resolve(name))
                            .checkpointInterval(Duration.ofNanos(1)));
        });
    }

    private static void run(Compiled compiled, String name, RandomDag dag, UnaryOperator<Job> settings) {
        Committed output = new Committed();
        settings.apply((Job) compiled.call(name, "job", output))
                .restarts(0)
                .notices(new Log())
                .run();
        assertSameRows(dag.expected(), output.rows(), dag.source(name, name.startsWith("Chained")));
    }
}
