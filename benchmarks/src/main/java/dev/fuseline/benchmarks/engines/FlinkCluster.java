package dev.fuseline.benchmarks.engines;

import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;

/** A Flink cluster in this JVM, on the loopback address, that all runs of a trial share. */
public final class FlinkCluster implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    private final MiniCluster cluster;

    private FlinkCluster(Trial trial) throws Exception {
        long start = System.nanoTime();
        Configuration settings = isolated(trial.scratch());
        settings.setString("taskmanager.memory.network.min", "256m");
        settings.setString("taskmanager.memory.network.max", "256m");
        cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setCommonBindAddress(LOOPBACK)
                .withRandomPorts()
                .setNumTaskManagers(1)
                .setNumSlotsPerTaskManager(4 * trial.parallelism())
                .build());
        cluster.start();
        Meter.figure(Measure.ENGINE_START, (System.nanoTime() - start) / 1e6);
    }

    /** Returns the trial's cluster, which the first call starts. */
    public static MiniCluster of(Trial trial) throws Exception {
        return trial.shared(FlinkCluster.class, () -> new FlinkCluster(trial)).cluster;
    }

    /** Returns settings under which Flink listens on the loopback address only, and keeps its files in this folder. */
    public static Configuration isolated(Path folder) {
        Configuration settings = new Configuration();
        for (String key : List.of(
                "jobmanager.rpc.address",
                "jobmanager.bind-host",
                "taskmanager.host",
                "taskmanager.bind-host",
                "rest.address",
                "rest.bind-address")) {
            settings.setString(key, LOOPBACK);
        }
        settings.setString("io.tmp.dirs", folder.toString());
        settings.setString("web.tmpdir", folder.toString());
        return settings;
    }

    @Override
    public void close() {
        cluster.closeAsync().join();
    }
}
