package dev.fuseline.flink;

import dev.fuseline.flink.host.Blueprint;
import dev.fuseline.flink.launch.FollowedJob;
import dev.fuseline.flink.launch.Launch;
import dev.fuseline.plan.SlotPlan;
import dev.fuseline.runtime.FlinkHandle;
import dev.fuseline.runtime.FlinkResult;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.spi.Jobs;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.minicluster.MiniClusterJobClient;
import org.apache.flink.streaming.api.graph.StreamGraph;

/**
 * Runs jobs on a Flink MiniCluster in this JVM, so their pipelines may hold any object and read a queue.
 *
 * <pre>{@code
 * try (LocalFlink flink = LocalFlink.start(1, 4)) {
 *     flink.submit(WordCountJob.of(() -> new WordCount(path)).parallelism(4)).await();
 * }
 * }</pre>
 */
public final class LocalFlink implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final long LEAST_NETWORK_BYTES = 64L << 20;
    private static final long NETWORK_BYTES_PER_CHANNEL = 6 * (32L << 10);

    private final MiniCluster cluster;
    private final Configuration settings;
    private final int slotsInAll;

    private LocalFlink(MiniCluster cluster, Configuration settings, int slotsInAll) {
        this.cluster = cluster;
        this.slotsInAll = slotsInAll;
        this.settings = settings;
    }

    /** Starts a cluster that listens on the loopback address only. {@code slots} are per task manager. */
    public static LocalFlink start(int taskManagers, int slots) {
        return start(taskManagers, slots, new Configuration());
    }

    /** Starts a cluster with Flink settings, for it and for its jobs. */
    public static LocalFlink start(int taskManagers, int slots, Configuration settings) {
        Configuration own = new Configuration(settings)
                .set(JobManagerOptions.ADDRESS, LOOPBACK)
                .set(JobManagerOptions.BIND_HOST, LOOPBACK)
                .set(TaskManagerOptions.HOST, LOOPBACK)
                .set(TaskManagerOptions.BIND_HOST, LOOPBACK)
                .set(RestOptions.ADDRESS, LOOPBACK)
                .set(RestOptions.BIND_ADDRESS, LOOPBACK)
                .set(
                        RestOptions.BIND_PORT,
                        settings.getOptional(RestOptions.BIND_PORT).orElse("0"));
        MiniCluster cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(own)
                .setCommonBindAddress(LOOPBACK)
                .setNumTaskManagers(taskManagers)
                .setNumSlotsPerTaskManager(slots)
                .build());
        try {
            cluster.start();
        } catch (Exception e) {
            throw new JobRefusedException("The local Flink cluster did not start: " + e.getMessage(), e);
        }
        return new LocalFlink(cluster, new Configuration(settings), taskManagers * slots);
    }

    /** Uses a running cluster, and gives its jobs these Flink settings. {@link #close} ends the cluster. */
    public static LocalFlink on(MiniCluster cluster, Configuration settings) {
        return new LocalFlink(cluster, new Configuration(settings), Integer.MAX_VALUE);
    }

    /**
     * Starts a job on a cluster of its own, which ends when {@link FlinkHandle#await} returns. With 0 for both {@code
     * taskManagers} and {@code slots}, the cluster is sized to the job.
     */
    public static FlinkHandle runAlone(Job job, int taskManagers, int slots, Configuration settings) {
        return launch(job, settings, (launch, withdraw) -> {
            SlotPlan plan = launch.slots();
            int managers = Math.max(1, taskManagers);
            int cores = Runtime.getRuntime().availableProcessors();
            int each =
                    slots > 0 ? slots : taskManagers > 0 ? cores : plan.slots().size();
            checkFits(plan, managers * each);
            LocalFlink flink = start(managers, each, withNetworkFor(plan, settings));
            Runnable cleanUp = () -> {
                withdraw.run();
                flink.close();
            };
            return flink.follow(launch, cleanUp);
        });
    }

    /**
     * Starts a job. It waits while other jobs hold slots that it needs.
     *
     * @throws dev.fuseline.runtime.JobFailedException if the job is refused
     */
    public FlinkHandle submit(Job job) {
        return launch(job, settings, (launch, withdraw) -> {
            checkFits(launch.slots(), slotsInAll);
            return follow(launch, withdraw);
        });
    }

    @Override
    public void close() {
        cluster.closeAsync().join();
    }

    private static FlinkHandle launch(
            Job job, Configuration settings, BiFunction<Launch, Runnable, FlinkHandle> submitter) {
        Blueprint.InThisJvm blueprint = Blueprint.InThisJvm.lend(Jobs.definition(job));
        FlinkHandle handle = null;
        try {
            Launch launch = Launch.prepare(job, Jobs.parallelism(job), blueprint, settings);
            handle = launch == null ? null : submitter.apply(launch, blueprint::withdraw);
            return handle == null ? new AlreadyFinished() : handle;
        } finally {
            if (handle == null) {
                blueprint.withdraw();
            }
        }
    }

    private FlinkHandle follow(Launch launch, Runnable cleanUp) {
        try {
            StreamGraph graph = launch.graph();
            graph.setJobId(new JobID());
            JobID id = cluster.submitJob(graph).join().getJobID();
            ClassLoader loader = LocalFlink.class.getClassLoader();
            JobClient client =
                    new MiniClusterJobClient(id, cluster, loader, MiniClusterJobClient.JobFinalizationBehavior.NOTHING);
            return new FollowedJob(launch, client, cleanUp);
        } catch (RuntimeException e) {
            cleanUp.run();
            throw e;
        }
    }

    // Flink would wait five minutes for the missing slots.
    private static void checkFits(SlotPlan plan, int slots) {
        if (plan.slots().size() > slots) {
            throw new JobRefusedException("The job needs " + plan.slots().size() + " slots, and the Flink cluster has "
                    + slots + ". Add slots or task managers, or lower the parallelism.");
        }
    }

    private static final class AlreadyFinished implements FlinkHandle {
        @Override
        public FlinkResult await() {
            return new FlinkResult(JobState.FINISHED, Duration.ZERO, 0, List.of(), true);
        }

        @Override
        public void stop() {}

        @Override
        public void drain() {}

        @Override
        public void cancel() {}
    }

    private static Configuration withNetworkFor(SlotPlan plan, Configuration settings) {
        if (settings.contains(TaskManagerOptions.NETWORK_MEMORY_MIN)
                || settings.contains(TaskManagerOptions.NETWORK_MEMORY_MAX)) {
            return settings;
        }
        MemorySize size =
                new MemorySize(LEAST_NETWORK_BYTES + plan.executionGraph().channels() * NETWORK_BYTES_PER_CHANNEL);
        return new Configuration(settings)
                .set(TaskManagerOptions.NETWORK_MEMORY_MIN, size)
                .set(TaskManagerOptions.NETWORK_MEMORY_MAX, size);
    }
}
