package dev.fuseline.benchmarks.files;

import com.fasterxml.jackson.core.JsonFactory;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.fuseline.Pipeline;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.ChildProcess;
import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.formats.Csv;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.runtime.Job;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A gigabyte of each format through a window into a file. Fuseline has a heap of 256 MB, and Flink eight times that. */
public final class FilesSuite {
    private FilesSuite() {}

    public static Suite suite() {
        return Suite.of("files", workload("csv-1gb", LogFormat.CSV), workload("json-1gb", LogFormat.JSON));
    }

    private static Workload workload(String name, LogFormat format) {
        return Workload.of(name, format.rowsInGigabyte)
                .on(Engine.FUSELINE, trial -> onFuseline(trial, format))
                .on(Engine.FLINK, trial -> onFlink(trial, format))
                .measuring(Measure.TIME, ChildProcess.PEAK_MEMORY)
                .withJvmFlags("-Xmx256m", "-XX:+UseSerialGC")
                .runs(0, 3);
    }

    private static void onFuseline(Trial trial, LogFormat format) throws Exception {
        String classPath = ChildProcess.classPathOf(
                PageLoad.class,
                Job.class,
                JobGraph.class,
                Pipeline.class,
                Csv.class,
                CsvReader.class,
                JsonFactory.class);
        Path output = trial.newFolder();
        run(
                trial,
                output,
                "-Xmx256m",
                "-cp",
                classPath,
                PageLoadJob.class.getName(),
                "--format=" + format,
                "--input=" + RequestLog.of(trial, format),
                "--output=" + output,
                "--parallelism=" + trial.parallelism());
    }

    private static void onFlink(Trial trial, LogFormat format) throws Exception {
        Path output = trial.newFolder();
        run(
                trial,
                output,
                "-Xmx2g",
                "-cp",
                System.getProperty("java.class.path"),
                FlinkPageLoad.class.getName(),
                format.name(),
                RequestLog.of(trial, format).toString(),
                output.toString(),
                Integer.toString(trial.parallelism()));
    }

    private static void run(Trial trial, Path output, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("-XX:+UseParallelGC"));
        command.addAll(List.of(arguments));
        ChildProcess.run(trial, command);
        Checksum checksum = new Checksum();
        try (Stream<Path> paths = Files.walk(output)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Files.readAllLines(file).forEach(row -> checksum.add(row.hashCode()));
            }
        }
        Meter.add(checksum);
    }
}
