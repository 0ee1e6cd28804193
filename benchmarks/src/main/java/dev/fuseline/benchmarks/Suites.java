package dev.fuseline.benchmarks;

import dev.fuseline.benchmarks.checkpoints.CheckpointSuite;
import dev.fuseline.benchmarks.connectors.ConnectorSuite;
import dev.fuseline.benchmarks.core.CoreSuite;
import dev.fuseline.benchmarks.files.FilesSuite;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.benchmarks.javac.JavacSuite;
import dev.fuseline.benchmarks.latency.LatencySuite;
import dev.fuseline.benchmarks.nexmark.NexmarkSuite;
import dev.fuseline.benchmarks.onflink.OnFlinkSuite;
import dev.fuseline.benchmarks.scale.ScaleSuite;
import dev.fuseline.benchmarks.startup.StartupSuite;
import dev.fuseline.benchmarks.wide.SettingsSuite;
import dev.fuseline.benchmarks.wide.WideSuite;
import java.util.ArrayList;
import java.util.List;

/** Every suite. To add one, give it a package of its own and a line here. */
public final class Suites {
    private Suites() {}

    public static List<Suite> all() {
        List<Suite> suites = new ArrayList<>();
        suites.add(CoreSuite.suite());
        suites.add(NexmarkSuite.suite());
        suites.add(LatencySuite.suite());
        suites.add(StartupSuite.suite());
        suites.add(FilesSuite.suite());
        suites.add(CheckpointSuite.suite());
        suites.add(WideSuite.suite());
        suites.add(SettingsSuite.suite());
        suites.add(ScaleSuite.suite());
        suites.add(ScaleSuite.fusion());
        suites.add(OnFlinkSuite.suite());
        suites.add(JavacSuite.suite());
        suites.add(ConnectorSuite.suite());
        return suites;
    }

    /** Returns the workloads of the suite with this name, the one workload with it, or every workload for "all". */
    static List<Workload> named(String name) {
        List<Workload> found = new ArrayList<>();
        for (Suite suite : all()) {
            for (Workload workload : suite.workloads()) {
                if (List.of("all", suite.name(), workload.name()).contains(name)) {
                    found.add(workload);
                }
            }
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException("No suite or workload is called " + name + ". --list names them.");
        }
        return found;
    }

    public static Workload workload(String name) {
        return named(name).stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " is a suite, not a workload."));
    }
}
