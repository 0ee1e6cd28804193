package dev.fuseline.testing;

import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.job.ConfiguredJob;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The choices to make before a {@link PipelineDriver} starts. Get one from {@link PipelineDriver#setup}. */
public final class DriverSetup {
    final ConfiguredJob job;
    final Set<String> kept = new HashSet<>();
    final Map<String, Integer> sequences = new HashMap<>();
    final Map<String, Script> sideTables = new HashMap<>();
    long clock;
    boolean crashesAfterEveryRecord;

    @Nullable
    Long seed;

    DriverSetup(Job job) {
        this.job = ConfiguredJob.from(job);
    }

    /** Gives a side table these rows. A table that is not given any reads its own input. */
    public DriverSetup sideTable(String name, Iterable<?> rows) {
        Names.require("side table", name, job.definition().sideTables());
        Script script = new Script(name, job.definition().recordType(name), 1);
        for (Object row : rows) {
            script.add(0, row);
        }
        script.end(0);
        sideTables.put(name, script);
        return this;
    }

    /**
     * Lets a source or a {@code void} sink run its own method and lifecycle methods. Such a source is read by {@link
     * PipelineDriver#read} and {@link PipelineDriver#finish}.
     */
    public DriverSetup keep(String operator) {
        Names.require("source or sink", operator, Names.of(job, StreamNode.Kind.SOURCE, StreamNode.Kind.SINK));
        if (job.definition().connectorSinks().contains(operator)) {
            throw new IllegalArgumentException("\"" + operator + "\" writes through an Output, which a driver does not"
                    + " commit. Read its records with output(\"" + operator
                    + "\"), or test the Output with Job.run().");
        }
        kept.add(operator);
        return this;
    }

    /**
     * Splits a source into sequences, like the files of a folder or the partitions of a topic, which are then named
     * {@code "clicks[0]"}, {@code "clicks[1]"} and so on. Each has its own watermark, and they are shared out among the
     * source's subtasks. A source has one unless set.
     */
    public DriverSetup sequences(String source, int count) {
        Names.require("source", source, Names.of(job, StreamNode.Kind.SOURCE));
        if (count < 1) {
            throw new IllegalArgumentException("A source has at least one sequence, not " + count + ".");
        }
        sequences.put(source, count);
        return this;
    }

    /** Sets the clock, which otherwise starts at the epoch. It moves only by {@link PipelineDriver#advanceClock}. */
    public DriverSetup clock(Instant start) {
        clock = start.toEpochMilli();
        return this;
    }

    /**
     * Lets subtasks run at uneven speeds, so that records overtake each other between channels as they do between
     * threads. A seed always gives the same schedule. Whatever is still on its way arrives before the driver moves time,
     * crashes or answers a question.
     */
    public DriverSetup races(long seed) {
        this.seed = seed;
        return this;
    }

    /** Calls {@link PipelineDriver#crashAndRestore()} after each record, to show that no result depends on a field. */
    public DriverSetup crashAfterEveryRecord() {
        crashesAfterEveryRecord = true;
        return this;
    }

    /**
     * Builds and opens every subtask.
     *
     * @throws dev.fuseline.runtime.JobFailedException if a constructor, a side table or an {@code @OnOpen} method fails
     */
    public PipelineDriver start() {
        return new PipelineDriver(this);
    }
}
