package dev.fuseline.flink.launch;

import dev.fuseline.flink.host.Blueprint;
import dev.fuseline.flink.host.Shipment;
import dev.fuseline.plan.ExecutionGraph;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.plan.PlanException;
import dev.fuseline.plan.SlotPlan;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.job.Failures;
import dev.fuseline.runtime.job.Guarantees;
import dev.fuseline.runtime.job.Settings;
import dev.fuseline.runtime.sink.SinkPlan;
import dev.fuseline.runtime.source.SideTables;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.Jobs;
import dev.fuseline.runtime.spi.OperatorFailure;
import dev.fuseline.runtime.task.Connectors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.jspecify.annotations.Nullable;

/** A job that has passed every check that can be made outside the cluster, and is ready to be submitted. */
public final class Launch {
    private final Settings job;
    private final JobGraph plan;
    private final Resumption resumption;
    private final Configuration settings;
    private final Connectors connectors;
    private final Shipment shipment;

    private Launch(
            Settings job,
            JobGraph plan,
            JobDefinition definition,
            Blueprint blueprint,
            Resumption resumption,
            Configuration given) {
        this.job = job;
        this.plan = plan;
        this.resumption = resumption;
        boolean local = blueprint instanceof Blueprint.InThisJvm;
        settings = FlinkSettings.complete(given, plan.streamGraph().name(), job, resumption.folder(), local);
        Savepoint from = resumption.from();
        if (from != null) {
            resume(from);
        }
        connectors = new Connectors(definition, plan, resumption.jobId(), checkpointing());
        shipment = new Shipment(
                blueprint,
                plan.launchParallelism().value(),
                resumption.jobId(),
                checkConnectors(definition, local),
                checkpointing(),
                from == null ? Shipment.FRESH : from.id(),
                job.dropState(),
                job.batchSize(),
                FlinkSettings.tickMillis(given),
                Objects.toString(resumption.folder(), null));
        if (checkpointing()) {
            Guarantees.of(definition, connectors).forEach(job::notice);
        }
    }

    /**
     * Checks a job and lists its input.
     *
     * @param given the Flink settings of the environment
     * @return null if the checkpoint directory holds the job's end, so that there is nothing to run
     * @throws dev.fuseline.runtime.JobFailedException if the job cannot run
     */
    public static @Nullable Launch prepare(
            Job job, LaunchParallelism parallelism, Blueprint blueprint, Configuration given) {
        FlinkSettings.check(given);
        Settings settings = Jobs.settings(job);
        JobDefinition definition =
                blueprint.define(Jobs.definition(job).getClass().getClassLoader());
        try {
            JobGraph plan = JobGraph.of(definition.streamGraph(), parallelism);
            plan.overriddenLaunch().ifPresent(settings::notice);
            Resumption resumption = Resumption.find(settings, given);
            if (resumption == null) {
                settings.notice(job.name() + " has already finished, as " + settings.checkpointDirectory()
                        + " records. Nothing was run; to start afresh, name an empty checkpoint directory.");
                return null;
            }
            return new Launch(settings, plan, definition, blueprint, resumption, given);
        } catch (PlanException e) {
            throw new JobRefusedException(String.valueOf(e.getMessage()), e);
        } catch (OperatorFailure e) {
            throw Failures.explain(e);
        }
    }

    /** Flink's plan. */
    public StreamGraph graph() {
        return Topology.of(plan, shipment, job.slotSharing(), settings);
    }

    public SlotPlan slots() {
        return SlotPlan.of(ExecutionGraph.of(plan), job.slotSharing());
    }

    /** The Flink settings of the job. */
    public Configuration settings() {
        return settings;
    }

    public boolean checkpointing() {
        return CheckpointingOptions.isCheckpointingEnabled(settings);
    }

    /** Where {@code stop} puts its savepoint; null leaves it to Flink's settings. */
    public @Nullable String savepointDirectory() {
        return resumption.folder() == null ? null : settings.get(CheckpointingOptions.CHECKPOINTS_DIRECTORY);
    }

    /** The job has ended early: removes what it never committed, unless it can be resumed. */
    public void abandon() {
        for (SinkPlan sink :
                checkpointing() ? List.<SinkPlan>of() : connectors.sinks().values()) {
            try {
                sink.discard();
            } catch (OperatorFailure e) {
                notice(String.valueOf(Failures.explain(e).getMessage()));
            }
        }
    }

    public void notice(String text) {
        job.notice(text);
    }

    private void resume(Savepoint from) {
        if (!checkpointing()) {
            throw new JobRefusedException("A job that resumes from " + from.pointer() + " needs checkpoints of its own."
                    + " Add --checkpoint-dir or --checkpoint-interval.");
        }
        if (!settings.get(StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE)) {
            from.checkClaimed(plan.streamGraph(), job.dropState());
        }
        settings.set(StateRecoveryOptions.SAVEPOINT_PATH, from.pointer());
        settings.set(StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE, true);
        notice("Resuming from " + from.pointer() + ".");
        if (!job.dropState().isEmpty()) {
            notice("Dropping the state " + String.join(", ", job.dropState()) + ".");
        }
    }

    /** Returns each source's listing. */
    private Map<String, byte[]> checkConnectors(JobDefinition definition, boolean local) {
        Map<String, byte[]> listings = new HashMap<>();
        connectors.sources().forEach((name, source) -> {
            if (!local && !source.portable()) {
                throw new JobRefusedException("Source \"" + name + "\" reads " + source.describe()
                        + ", which cannot leave" + " this JVM. Read a file, a socket or Kafka, or run the job here.");
            }
            listings.put(name, source.list());
        });
        definition.sideTables().forEach(table -> SideTables.load(definition, table));
        connectors.sinks().values().forEach(sink -> sink.check(connectors));
        return listings;
    }
}
