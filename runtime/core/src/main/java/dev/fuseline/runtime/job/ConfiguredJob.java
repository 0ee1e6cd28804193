package dev.fuseline.runtime.job;

import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.checkpoint.ProtocolProbe;
import dev.fuseline.runtime.slots.Slot;
import dev.fuseline.runtime.slots.SlotPool;
import dev.fuseline.runtime.spi.JobDefinition;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** The one implementation of {@link Job}: a compiled pipeline and its settings. */
public final class ConfiguredJob implements Job {
    private static final int MAX_BATCH_SIZE = 1 << 16;
    private static final int MAX_INTERVAL_DAYS = 365;

    private final JobDefinition definition;
    private final Settings settings;

    public ConfiguredJob(JobDefinition definition) {
        this(definition, new Settings());
    }

    private ConfiguredJob(JobDefinition definition, Settings settings) {
        this.definition = definition;
        this.settings = settings;
    }

    public static ConfiguredJob from(Job job) {
        if (job instanceof ConfiguredJob configured) {
            return configured;
        }
        throw new IllegalArgumentException("Get a job from the of() method of a pipeline's generated class.");
    }

    public JobDefinition definition() {
        return definition;
    }

    public Settings settings() {
        return settings;
    }

    public LaunchParallelism launchParallelism() {
        return settings.parallelism;
    }

    public ConfiguredJob launchParallelism(LaunchParallelism parallelism) {
        Settings next = settings.copy();
        next.parallelism = parallelism;
        return new ConfiguredJob(definition, next);
    }

    /** For tests of the engine: watches the checkpoint protocol, and restarts without the usual delay. */
    public ConfiguredJob probed(ProtocolProbe probe) {
        Settings next = settings.copy();
        next.probe = probe;
        next.firstRestartDelayMillis = 1;
        return new ConfiguredJob(definition, next);
    }

    @Override
    public String name() {
        return definition.streamGraph().name();
    }

    @Override
    public Job parallelism(int parallelism) {
        return launchParallelism(LaunchParallelism.of(parallelism));
    }

    @Override
    public Job slotSharing(boolean shared) {
        Settings next = settings.copy();
        next.slotSharing = shared;
        return new ConfiguredJob(definition, next);
    }

    @Override
    public Job checkpointDirectory(Path directory) {
        Settings next = settings.copy();
        next.checkpointDirectory = Objects.requireNonNull(directory, "directory");
        return new ConfiguredJob(definition, next);
    }

    @Override
    public Job checkpointInterval(Duration interval) {
        if (interval.isNegative() || interval.isZero() || interval.toDays() > MAX_INTERVAL_DAYS) {
            throw new IllegalArgumentException(
                    "The checkpoint interval must be positive and at most a year, not " + interval + ".");
        }
        Settings next = settings.copy();
        next.checkpointInterval = interval;
        return new ConfiguredJob(definition, next);
    }

    @Override
    public Job restarts(int limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("The limit on restarts must be 0 or more, not " + limit + ".");
        }
        Settings next = settings.copy();
        next.restarts = limit;
        next.setsRestarts = true;
        return new ConfiguredJob(definition, next);
    }

    @Override
    public Job dropState(String... names) {
        Settings next = settings.copy();
        List<String> all = new ArrayList<>(settings.dropState);
        all.addAll(List.of(names));
        next.dropState = List.copyOf(all);
        return new ConfiguredJob(definition, next);
    }

    @Override
    public Job allowOlderCheckpoint(boolean allowed) {
        Settings next = settings.copy();
        next.allowOlderCheckpoint = allowed;
        return new ConfiguredJob(definition, next);
    }

    @Override
    public Job batchSize(int records) {
        if (records < 1 || records > MAX_BATCH_SIZE) {
            throw new IllegalArgumentException(
                    "A batch holds from 1 to " + MAX_BATCH_SIZE + " records, not " + records + ".");
        }
        Settings next = settings.copy();
        next.batchSize = records;
        return new ConfiguredJob(definition, next);
    }

    @Override
    public Job notices(Consumer<String> listener) {
        Settings next = settings.copy();
        next.listener = Objects.requireNonNull(listener, "listener");
        return new ConfiguredJob(definition, next);
    }

    @Override
    public JobHandle start() {
        return startOn(SlotPool.sizedToJob(Slot.UNLIMITED));
    }

    /** Starts the job in a cluster's slots. */
    public JobHandle startOn(SlotPool pool) {
        if (settings.checkpointInterval != null && settings.checkpointDirectory == null) {
            throw new JobRefusedException(
                    "A checkpoint interval is set, but no directory to put checkpoints in. Add --checkpoint-dir.");
        }
        return RunningJob.start(definition, settings, pool);
    }

    @Override
    public JobResult run() {
        JobHandle handle = start();
        try {
            return handle.await();
        } catch (CancellationException interrupted) {
            handle.cancel();
            return handle.await();
        }
    }
}
