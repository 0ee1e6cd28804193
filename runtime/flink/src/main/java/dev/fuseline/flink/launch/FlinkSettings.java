package dev.fuseline.flink.launch;

import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.job.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.configuration.StateBackendOptions;
import org.apache.flink.configuration.StateChangelogOptions;
import org.apache.flink.core.execution.CheckpointingMode;
import org.jspecify.annotations.Nullable;

/** Refuses the Flink settings that would make a result wrong, and adds those that a job needs. */
final class FlinkSettings {
    private static final Duration SHORTEST_INTERVAL = Duration.ofMillis(10);
    private static final Duration DEFAULT_TICK = Duration.ofMillis(10);

    private FlinkSettings() {}

    static void check(Configuration given) {
        List<String> faults = new ArrayList<>();
        require(
                given,
                CheckpointingOptions.CHECKPOINTING_CONSISTENCY_MODE,
                CheckpointingMode.EXACTLY_ONCE,
                "a restart would count some records twice",
                faults);
        require(
                given,
                CheckpointingOptions.ENABLE_UNALIGNED,
                false,
                "batches in flight could not be shared out at a rescale",
                faults);
        require(
                given,
                ExecutionOptions.RUNTIME_MODE,
                RuntimeExecutionMode.STREAMING,
                "commits and the end of the job need all tasks to run at once",
                faults);
        require(
                given,
                PipelineOptions.PARALLELISM_OVERRIDES,
                Map.of(),
                "keys would reach subtasks that do not own them",
                faults);
        if (given.contains(JobManagerOptions.SCHEDULER_MODE)) {
            faults.add(JobManagerOptions.SCHEDULER_MODE.key()
                    + " must not be set: it would change the planned parallelism");
        }
        if (!faults.isEmpty()) {
            throw new JobRefusedException(
                    "The job cannot run with these Flink settings:\n  " + String.join("\n  ", faults));
        }
    }

    /** How long a part-filled batch waits, and then as long again in Flink's buffer. */
    static long tickMillis(Configuration given) {
        return Math.max(
                1,
                given.getOptional(ExecutionOptions.BUFFER_TIMEOUT)
                        .orElse(DEFAULT_TICK)
                        .toMillis());
    }

    /**
     * The given settings with the job's own.
     *
     * @param folder where this launch keeps its checkpoints, if the job has a checkpoint directory
     * @param local whether the cluster is in this JVM, so that no task manager can be lost
     */
    static Configuration complete(
            Configuration given, String name, Settings job, @Nullable Path folder, boolean local) {
        Configuration settings = new Configuration(given);
        settings.set(
                PipelineOptions.NAME, given.getOptional(PipelineOptions.NAME).orElse(name));
        settings.set(PipelineOptions.GENERIC_TYPES, false);
        settings.set(PipelineOptions.OPERATOR_CHAINING, true);
        // State lives in Fuseline's tables. Flink's backend only holds its bytes while a checkpoint is written.
        settings.set(StateBackendOptions.STATE_BACKEND, "hashmap");
        settings.set(StateChangelogOptions.ENABLE_STATE_CHANGE_LOG, false);
        // The last checkpoint is taken before any Flink task ends.
        settings.set(CheckpointingOptions.ENABLE_CHECKPOINTS_AFTER_TASKS_FINISH, false);
        if (folder != null) {
            settings.set(CheckpointingOptions.CHECKPOINT_STORAGE, "filesystem");
            settings.set(
                    CheckpointingOptions.CHECKPOINTS_DIRECTORY,
                    "file://" + folder.toUri().getPath());
            settings.set(
                    CheckpointingOptions.EXTERNALIZED_CHECKPOINT_RETENTION,
                    ExternalizedCheckpointRetention.RETAIN_ON_CANCELLATION);
        }
        if (job.setsCheckpointInterval() || (folder != null && !CheckpointingOptions.isCheckpointingEnabled(given))) {
            Duration interval = job.checkpointInterval();
            settings.set(
                    CheckpointingOptions.CHECKPOINTING_INTERVAL, Collections.max(List.of(interval, SHORTEST_INTERVAL)));
        }
        if (!CheckpointingOptions.isCheckpointingEnabled(settings) || job.restarts() == 0) {
            settings.set(RestartStrategyOptions.RESTART_STRATEGY, "disable");
        } else if (job.setsRestarts() || (local && !given.contains(RestartStrategyOptions.RESTART_STRATEGY))) {
            settings.set(RestartStrategyOptions.RESTART_STRATEGY, "exponential-delay");
            settings.set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_ATTEMPTS, job.restarts());
            settings.set(
                    RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_RESET_BACKOFF_THRESHOLD,
                    Duration.ofMinutes(5));
        }
        return settings;
    }

    private static <T> void require(
            Configuration given, ConfigOption<T> option, T needed, String otherwise, List<String> faults) {
        T value = given.getOptional(option).orElse(needed);
        if (!value.equals(needed)) {
            faults.add(option.key() + " must not be " + value + ": " + otherwise);
        }
    }
}
