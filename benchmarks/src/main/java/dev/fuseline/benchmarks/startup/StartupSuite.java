package dev.fuseline.benchmarks.startup;

import static dev.fuseline.benchmarks.harness.Engine.FLINK;
import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;
import static dev.fuseline.benchmarks.harness.Engine.HAND;
import static dev.fuseline.benchmarks.harness.Engine.JET;

import com.hazelcast.core.Hazelcast;
import dev.fuseline.Pipeline;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.ChildProcess;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.runtime.Job;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The time and peak memory of a whole process, with default JVM flags and only its engine on the class path. */
public final class StartupSuite {
    private static final List<String> LINES =
            List.of("the ferry leaves at six", "the next ferry leaves at nine", "the last at noon");

    private StartupSuite() {}

    public static Suite suite() {
        return Suite.of(
                "startup",
                Workload.of("three-lines", LINES.size())
                        .on(
                                FUSELINE,
                                trial -> run(
                                        trial,
                                        ChildProcess.classPathOf(
                                                SmallCount.class, Job.class, JobGraph.class, Pipeline.class),
                                        SmallCountJob.class,
                                        "--input="))
                        .on(FLINK, trial -> run(trial, System.getProperty("java.class.path"), FlinkCount.class, ""))
                        .on(
                                JET,
                                trial -> run(
                                        trial,
                                        ChildProcess.classPathOf(JetCount.class, Hazelcast.class),
                                        JetCount.class,
                                        ""))
                        .on(HAND, trial -> run(trial, ChildProcess.classPathOf(HandCount.class), HandCount.class, ""))
                        .measuring(Measure.TIME, ChildProcess.PEAK_MEMORY)
                        .runs(1, 3));
    }

    private static void run(Trial trial, String classPath, Class<?> main, String option) throws Exception {
        Path input = Files.write(trial.newFolder().resolve("lines.txt"), LINES);
        Path printed = ChildProcess.run(trial, List.of("-cp", classPath, main.getName(), option + input));
        Checksum checksum = new Checksum();
        Files.readAllLines(printed).forEach(line -> checksum.add(line.hashCode()));
        Meter.add(checksum);
    }
}
