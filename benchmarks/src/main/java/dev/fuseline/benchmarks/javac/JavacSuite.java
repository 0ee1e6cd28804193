package dev.fuseline.benchmarks.javac;

import com.palantir.javapoet.JavaFile;
import dev.fuseline.Pipeline;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.ChildProcess;
import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.plan.StreamGraph;
import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.runtime.Job;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A whole run of javac on one pipeline, with the processor and without. A record here is one operator. */
public final class JavacSuite {
    private static final Engine PLAIN = new Engine("plain", "javac without it", false);

    /** Five operators, numbered by "#": two maps, a flat map, a filter, and a keyed window that ends the chain. */
    private static final String STAGE = """
            record Total#(String key, long time, long sum) {}
            @Transform Event doubled#(Event e) { return new Event(e.key(), e.time(), 2 * e.value()); }
            @Transform void twice#(Event e, Consumer<Event> out) { out.accept(e); out.accept(e); }
            @Transform boolean positive#(Event e) { return e.value() > 0; }
            @Transform @KeyBy("key") @Window(size = "1m")
            Total# total#(@Key String key, TimeWindow w, @Sum("value") long sum) { return new Total#(key, w.end(), sum); }
            @Transform Event event#(Total# t) { return new Event(t.key(), t.time(), t.sum()); }
            """;

    private static final String PIPELINE = """
            import dev.fuseline.*;
            import java.util.List;
            import java.util.function.Consumer;

            @Pipeline
            class Stages {
            record Event(String key, long time, long value) {}
            @Source @EventTime("time") List<Event> events() { return List.of(); }
            STAGES
            @Sink void keep(Event e) {}
            }
            """;

    private JavacSuite() {}

    public static Suite suite() {
        return Suite.of("javac", operators(20), operators(200), operators(2000));
    }

    private static Workload operators(int count) {
        return Workload.of(count + "-operators", count)
                .on(
                        Engine.FUSELINE,
                        trial -> compile(
                                trial,
                                "-processorpath",
                                ChildProcess.classPathOf(
                                        FuselineProcessor.class, JavaFile.class, StreamGraph.class, Pipeline.class)))
                .on(PLAIN, trial -> compile(trial, "-proc:none"))
                .measuring(Measure.TIME)
                .runs(0, 3);
    }

    private static void compile(Trial trial, String... options) throws Exception {
        StringBuilder stages = new StringBuilder();
        for (int stage = 0; stage < Math.max(1, trial.records() / 5); stage++) {
            stages.append(STAGE.replace("#", Integer.toString(stage)));
        }
        Path folder = trial.newFolder();
        Path source = Files.writeString(folder.resolve("Stages.java"), PIPELINE.replace("STAGES", stages));
        List<String> arguments =
                new ArrayList<>(List.of("com.sun.tools.javac.Main", source.toString(), "-d", folder.toString()));
        arguments.addAll(List.of("-cp", ChildProcess.classPathOf(Job.class, StreamGraph.class, Pipeline.class)));
        arguments.addAll(List.of(options));
        ChildProcess.run(trial, arguments);
        Checksum checksum = new Checksum();
        checksum.add(Arrays.hashCode(Files.readAllBytes(folder.resolve("Stages.class"))));
        Meter.add(checksum);
    }
}
