package dev.fuseline.flink.launch;

import dev.fuseline.flink.LocalFlink;
import dev.fuseline.flink.host.Blueprint;
import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.plan.ParallelismOrigin;
import dev.fuseline.runtime.FlinkHandle;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.launch.FlinkLaunch;
import dev.fuseline.runtime.launch.FlinkLauncher;
import dev.fuseline.runtime.spi.Jobs;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.GlobalConfiguration;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** What {@code --flink} does: it picks one of the three ways in. */
public final class FlinkCommand implements FlinkLauncher {
    private static final int CONNECT_MILLIS = 10_000;

    @Override
    public @Nullable FlinkHandle start(FlinkLaunch command) {
        String address = command.address();
        if (address == null && StreamExecutionEnvironment.areExplicitEnvironmentsAllowed()) {
            return LocalFlink.runAlone(command.job(), command.taskManagers(), command.slots(), settingsOfUser());
        }
        if (command.taskManagers() > 0 || command.slots() > 0) {
            throw new JobRefusedException("--task-managers and --slots size a local cluster. This job goes to a Flink"
                    + " cluster that has its own size.");
        }
        try {
            return address == null ? inEnvironment(command) : onCluster(command, address);
        } catch (JobFailedException e) {
            throw e;
        } catch (Exception e) {
            throw FollowedJob.explain(FollowedJob.causes(e));
        }
    }

    /** Under {@code flink run}, the REST API or application mode. */
    private static @Nullable FlinkHandle inEnvironment(FlinkLaunch command) throws Exception {
        StreamExecutionEnvironment environment = StreamExecutionEnvironment.getExecutionEnvironment();
        Configuration given =
                Configuration.fromMap(environment.getConfiguration().toMap());
        LaunchParallelism parallelism = Jobs.parallelism(command.job());
        if (parallelism.origin() == ParallelismOrigin.CORES) {
            parallelism = new LaunchParallelism(given.get(CoreOptions.DEFAULT_PARALLELISM), ParallelismOrigin.CORES);
        }
        Launch launch = Launch.prepare(command.job(), parallelism, new Blueprint.Portable(command.program()), given);
        if (launch == null) {
            return null;
        }
        JobClient client = StreamExecutionEnvironment.getExecutionEnvironment(launch.settings())
                .executeAsync(launch.graph());
        return given.get(DeploymentOptions.ATTACHED) ? new FollowedJob(launch, client, () -> {}) : null;
    }

    private static @Nullable FlinkHandle onCluster(FlinkLaunch command, String address) throws Exception {
        URI cluster = URI.create("//" + address);
        Configuration given = settingsOfUser();
        given.set(DeploymentOptions.TARGET, "remote");
        given.set(DeploymentOptions.ATTACHED, true);
        given.set(RestOptions.ADDRESS, cluster.getHost());
        given.set(RestOptions.PORT, cluster.getPort());
        Job job = command.job();
        Launch launch = Launch.prepare(job, Jobs.parallelism(job), new Blueprint.Portable(command.program()), given);
        if (launch == null) {
            return null;
        }
        checkReachable(cluster);
        ClassLoader loader = Jobs.definition(job).getClass().getClassLoader();
        try (JobJars jars = JobJars.of(loader)) {
            Configuration settings = new Configuration(launch.settings()).set(PipelineOptions.JARS, jars.uris());
            JobClient client = new StreamExecutionEnvironment(settings, loader).executeAsync(launch.graph());
            launch.notice("Submitted " + job.name() + " to " + address + " as job " + client.getJobID()
                    + ". Slots needed: " + launch.slots().slots().size() + ".");
            return new FollowedJob(launch, client, () -> {});
        }
    }

    // Flink's client would try again for a minute, in silence.
    private static void checkReachable(URI cluster) {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(cluster.getHost(), cluster.getPort()), CONNECT_MILLIS);
        } catch (IOException e) {
            throw new JobRefusedException(
                    "No Flink cluster answers at " + cluster.getAuthority() + ": " + e.getMessage()
                            + ". Name the JobManager's REST port, 8081 by default.",
                    e);
        }
    }

    /** Those in the folder that FLINK_CONF_DIR names, as for Flink's own client. */
    private static Configuration settingsOfUser() {
        try {
            return GlobalConfiguration.loadConfiguration();
        } catch (RuntimeException e) {
            throw new JobRefusedException("The Flink settings in FLINK_CONF_DIR cannot be read: " + e.getMessage(), e);
        }
    }
}
