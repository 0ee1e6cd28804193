package dev.fuseline.testing;

import dev.fuseline.plan.JobVertex;
import dev.fuseline.runtime.checkpoint.Restore;
import dev.fuseline.runtime.exchange.Watermarks;
import dev.fuseline.runtime.job.Failures;
import dev.fuseline.runtime.source.SourceDriver;
import dev.fuseline.runtime.source.SourcePlan;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.task.VertexTasks;
import dev.fuseline.testing.Wire.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One subtask of a job vertex. It does what the engine's thread would, but only when it is given a turn. */
final class Worker {
    private static final int LONGEST_BURST = 8;

    final JobVertex vertex;
    final Surroundings surroundings;

    /** When the subtask next wants the clock, as of its last turn. */
    long nextClock = FusedTask.NEVER;

    private final @Nullable Script script;
    private final List<Channel> channels = new ArrayList<>();
    private final Watermarks watermarks = new Watermarks();
    private @Nullable VertexTasks tasks;
    private int endedChannels;

    /** {@code script} is null unless the vertex starts with a replaced source. */
    Worker(JobVertex vertex, Surroundings surroundings, @Nullable Script script) {
        this.vertex = vertex;
        this.surroundings = surroundings;
        this.script = script;
    }

    void listenTo(Channel channel) {
        channels.add(channel);
        watermarks.add(channel.timed);
    }

    /** Runs the pipeline's constructor, once the wires are laid. */
    void build(JobDefinition definition) {
        run(() -> tasks = new VertexTasks(definition, vertex.chains(), surroundings));
    }

    VertexTasks tasks() {
        return Objects.requireNonNull(tasks);
    }

    SourceDriver source() {
        return Objects.requireNonNull(tasks().source());
    }

    void open(Restore restore, @Nullable SourcePlan plan) {
        run(() -> {
            for (StoredState state : tasks().states()) {
                restore.into(state, surroundings.index(), surroundings.parallelism());
            }
            tasks().open(plan, Map.of(), () -> {});
        });
    }

    /** Takes all the input there is, and sends on all that comes of it. Returns whether there was any. */
    boolean drain() {
        return ask(() -> {
            boolean worked = false;
            keepTime();
            while (script != null && step(1) == SourceDriver.Step.BUSY) {
                worked = true;
            }
            for (int channel = 0; channel < channels.size(); channel++) {
                while (channels.get(channel).hasNews()) {
                    receive(channel);
                    worked = true;
                }
            }
            while (tasks().flush()) {
                keepTime();
            }
            return worked;
        });
    }

    /** Does a random part of its work, and may leave the output of that unsent. */
    void dawdle(Random random) {
        run(() -> {
            int burst = 1 + random.nextInt(LONGEST_BURST);
            if (script != null) {
                step(burst);
            } else if (!channels.isEmpty()) {
                int channel = random.nextInt(channels.size());
                for (; burst > 0 && channels.get(channel).hasNews(); burst--) {
                    receive(channel);
                }
            }
            if (random.nextBoolean()) {
                tasks().flush();
            }
        });
    }

    /** Lets the source give up to about so many records. */
    SourceDriver.Step step(int maxRecords) {
        if (tasks().isFinished()) {
            return SourceDriver.Step.ENDED;
        }
        SourceDriver.Step step = source().step(maxRecords);
        if (step == SourceDriver.Step.ENDED) {
            finish();
        }
        keepTime();
        return step;
    }

    /** Does something in the name of this subtask, so that a failure reads as it would in a running job. */
    void run(Runnable action) {
        ask(() -> {
            action.run();
            return true;
        });
    }

    boolean ask(BooleanSupplier action) {
        try {
            return action.getAsBoolean();
        } catch (RuntimeException e) {
            throw Failures.explain(e, vertex.name(), surroundings.index(), surroundings.parallelism());
        }
    }

    private void receive(int number) {
        Channel channel = channels.get(number);
        Batch batch = channel.batches.poll();
        long watermark = Long.MAX_VALUE;
        if (batch == null) {
            channel.ended = true;
            endedChannels++;
        } else {
            watermark = batch.watermark;
            if (batch.size > 0) {
                tasks().process(channel.edge, batch);
            }
            channel.recycle(batch);
        }
        if (watermarks.advance(number, watermark)) {
            tasks().advanceWatermark(watermarks.least());
        }
        if (endedChannels == channels.size()) {
            finish();
        }
        keepTime();
    }

    private void keepTime() {
        nextClock = tasks().advanceClock();
    }

    private void finish() {
        tasks().finish();
        for (Wire wire : surroundings.wires.values()) {
            wire.close();
        }
    }
}
