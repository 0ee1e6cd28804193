package dev.fuseline.conformance.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Subtask;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.testsupport.JavaProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The five levels of parallelism, and the options for slots and memory, from the command line. */
class PlacementTest {
    @TempDir
    Path folder;

    /** Its source has the parallelism of its method, and its sink that of the launch. */
    @Pipeline
    static class Open {
        @Source
        @Parallelism(1)
        Input<Long> numbers() {
            return Inputs.range(0, 1);
        }

        @Sink
        void report(long number, Subtask subtask) {
            System.out.println(subtask.parallelism());
        }
    }

    @Pipeline
    @Parallelism(2)
    static class Fixed {
        @Source
        Input<Long> numbers() {
            return Inputs.range(0, 1);
        }

        @Sink
        void report(long number, Subtask subtask) {
            System.out.println(subtask.parallelism());
        }
    }

    @Pipeline
    static class Hoard {
        @Source
        Input<Long> numbers() {
            return Inputs.range(0, 100_000_000);
        }

        @Transform
        @KeyBy
        long counts(@Key long number, @Count long count) {
            return count;
        }

        @Sink
        void discard(long count) {}
    }

    @BeforeEach
    void configure() throws IOException {
        Files.writeString(folder.resolve("job.properties"), "parallelism=4\n");
    }

    @ParameterizedTest
    @CsvSource({
        "--restarts=0 --checkpoint-dir=c, 3",
        "--config job.properties, 4",
        "--config job.properties --parallelism 5, 5"
    })
    void theLaunchWinsOverTheFileAndTheFileOverTheCores(String args, int parallelism) throws Exception {
        assertEquals(
                parallelism + "\n",
                run(PlacementTest_OpenJob.class, args).exitsWith(0).out());
    }

    @Test
    void theClassWinsOverTheLaunchAndSaysSo() throws Exception {
        JavaProcess job = run(PlacementTest_FixedJob.class, "--parallelism 5").exitsWith(0);

        assertEquals("2\n", job.out());
        assertTrue(job.err().contains("Parallelism 5 from the launch is not used: @Parallelism(2)"), job.err());
    }

    @Test
    void explainSaysWhoSetEachParallelismAndRunsNothing() throws Exception {
        JavaProcess job = run(
                        PlacementTest_OpenJob.class, "--explain --config job.properties --task-managers 2 --slots 3")
                .exitsWith(0);

        job.prints("numbers: .*parallelism 1 \\(set by the method\\)");
        job.prints("report: .*parallelism 4 \\(set by the configuration file\\)");
        job.prints("PhysicalGraph: 4 slots, on 2 task managers of 3 slots");
        assertEquals("", job.err());
    }

    @Test
    void explainNeedsNoParameterAndHasThreeFormats() throws Exception {
        assertTrue(run(EchoJob.class, "--explain=mermaid").exitsWith(0).out().contains("flowchart"));
        run(TalliesJob.class, "--explain=json --no-slot-sharing")
                .exitsWith(0)
                .prints("\"physicalGraph\": \\{\\s+\"slots\": 4,");
    }

    @Test
    void aJobThatCanNeverFitIsRefusedWithBothNumbers() throws Exception {
        run(PlacementTest_OpenJob.class, "--parallelism 4 --task-managers 2 --slots 2")
                .exitsWith(0);

        JavaProcess job =
                run(PlacementTest_OpenJob.class, "--parallelism 4 --task-managers 2 --slots 2 --no-slot-sharing");

        job.exitsWith(1).prints("needs 5 slots, but the cluster has only 4");
        assertEquals("", job.out());
    }

    @Test
    void aJobThatOutgrowsItsShareOfMemoryNamesTheOperatorAndTheSlot() throws Exception {
        JavaProcess job = run(PlacementTest_HoardJob.class, "--parallelism 1 --slots 2 --memory 8m")
                .exitsWith(1);

        job.prints("\"counts\" failed .* slot 0 of task manager 0 has only 4.0 MiB");
    }

    private JavaProcess run(Class<?> main, String args) throws IOException {
        return JavaProcess.start(folder, main, args.split(" "));
    }
}
