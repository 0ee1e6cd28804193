package dev.fuseline.runtime.source;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.spi.EventTimeGate;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.JobDefinition.SourceKind;
import dev.fuseline.runtime.spi.OperatorFailure;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.TaskContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One attempt of one source: who reads what, from where. An engine restores the entries of all earlier subtasks into
 * {@link #state}, calls {@link #assign} with what {@link #list} gave, and then takes a {@link #driver} for each
 * subtask, on any thread. Plans in several JVMs that get the same entries and the same listing agree.
 *
 * <p>Whatever goes wrong comes out as an {@link OperatorFailure}.
 */
public final class SourcePlan {
    /** The name of every source's stored positions. */
    public static final String STATE_NAME = "source positions";

    private final JobDefinition definition;
    private final String operator;
    private final InputContext.Facts facts;
    private final Map<String, Long> maxDelays;
    private final List<String> gates;
    private final Positions stored;
    private SourceKind kind;
    private boolean replaced;
    private @Nullable Input<Object> input;
    private @Nullable Assignment assignment;
    private SourceGroup.Member @Nullable [] members;

    @SuppressWarnings("unchecked") // The records only pass from the input to the task generated for it.
    public SourcePlan(JobDefinition definition, String source, int parallelism, boolean checkpointing) {
        this.definition = definition;
        this.operator = source;
        kind = definition.sourceKind(source);
        maxDelays = definition.maxDelays(source);
        gates = new ArrayList<>(maxDelays.keySet());
        stored = new Positions(source, gates);
        boolean ordered = false;
        for (long maxDelay : maxDelays.values()) {
            ordered |= maxDelay != EventTimeGate.UNSET;
        }
        boolean readsRejected = false;
        for (StreamEdge edge : node().outEdges()) {
            readsRejected |= edge.output().equals("rejected");
        }
        RecordType<Object> type = (RecordType<Object>) definition.recordType(source);
        String job = definition.streamGraph().name();
        facts = new InputContext.Facts(job, source, type, parallelism, ordered, readsRejected, checkpointing);
    }

    /** The positions in one stored entry, as a line for users. */
    public static String describeEntry(ByteReader entry) {
        return Share.read(entry, List.of()).describe();
    }

    /** Reads {@code replacement} instead of calling the source's method, whatever kind of source it is. */
    @SuppressWarnings("unchecked")
    public void replaceInput(Input<?> replacement) {
        input = (Input<Object>) replacement;
        kind = SourceKind.CONNECTOR;
        replaced = true;
    }

    /** Takes the stored entries of every earlier subtask. */
    public StoredState state() {
        return stored;
    }

    public boolean bounded() {
        return kind != SourceKind.CONNECTOR || input().bounded();
    }

    public boolean replayable() {
        return kind != SourceKind.CONNECTOR || input().replayable();
    }

    public boolean portable() {
        return kind != SourceKind.CONNECTOR || input().portable();
    }

    public boolean reads(Path file) {
        return kind == SourceKind.CONNECTOR && input().reads(file);
    }

    public String describe() {
        return kind == SourceKind.CONNECTOR ? input().describe() : operator + "()";
    }

    /** Refuses a source that cannot work, and lists its splits. */
    public byte[] list() {
        ByteWriter listing = new ByteWriter();
        if (kind == SourceKind.CONNECTOR) {
            InputContext context = new InputContext(facts, null);
            try {
                refuseEndlessWait();
                for (Split split : checked(input().splits(context), input(), context)) {
                    Share.writeSplit(split, listing);
                }
            } catch (Exception e) {
                throw failure(operator, e);
            } finally {
                close(context);
            }
        }
        return listing.toByteArray();
    }

    /** Refuses stored positions that no longer fit the input, and shares the work out. */
    public void assign(byte[] listing) {
        Assignment fresh = new Assignment(stored.shares, facts.parallelism(), gates);
        if (kind == SourceKind.CONNECTOR) {
            List<Split> listed = new ArrayList<>();
            for (ByteReader in = new ByteReader(listing); in.hasMore(); ) {
                Split split = Share.readSplit(in);
                listed.add(stored.shares.isEmpty() ? split : input().foundLater(split));
            }
            checkResume(listed);
            fresh.splits(listed, facts.ordered());
        } else {
            fresh.oneEach(operator);
        }
        assignment = fresh;
    }

    /** Lets the subtasks of this plan keep pace with each other and with the group's other sources. */
    public void join(SourceGroup group) {
        if (facts.ordered()) {
            boolean finite = kind == SourceKind.ITERABLE || (kind == SourceKind.CONNECTOR && bounded());
            members = group.add(node(), facts.parallelism(), gates.size(), finite);
        }
    }

    /** The driver of the subtask that {@code context} belongs to. */
    @SuppressWarnings("unchecked")
    public SourceDriver driver(FusedTask task, TaskContext context) {
        Assignment assigned = Objects.requireNonNull(assignment, "assign comes first");
        int subtask = context.subtask().index();
        List<String> order = new ArrayList<>();
        for (EventTimeGate gate : task.gates()) {
            order.add(gate.operator());
        }
        Share share = assigned.shares[subtask].copyFor(order);
        SourceTime time = new SourceTime(task, context, share, members == null ? null : members[subtask]);
        if (kind == SourceKind.POLLED) {
            return new PolledDriver(operator, task, share, time);
        }
        if (kind == SourceKind.ITERABLE) {
            return new IterableDriver(operator, task, share, time, facts.type());
        }
        try {
            Input<Object> own = replaced
                    ? input()
                    : (Input<Object>) definition.input(operator, context.subtask(), context.metrics(operator));
            return new ConnectorDriver(task, share, time, own, new InputContext(facts, context), assigned);
        } catch (Exception e) {
            throw failure(operator, e);
        }
    }

    static OperatorFailure failure(String operator, Throwable cause) {
        return cause instanceof OperatorFailure named ? named : new OperatorFailure(operator, cause);
    }

    static List<Split> checked(List<Split> splits, Input<Object> input, InputContext context) {
        if (context.ordered()) {
            Set<String> seen = new HashSet<>();
            for (Split split : splits) {
                if (!seen.add(split.sequence())) {
                    throw new IllegalStateException(input.describe() + " cut " + split.sequence()
                            + " into several splits, though its context is ordered");
                }
            }
        }
        return splits;
    }

    private StreamNode node() {
        return definition.streamGraph().node(operator);
    }

    @SuppressWarnings("unchecked")
    private Input<Object> input() {
        if (input == null) {
            LaunchSubtask launch = new LaunchSubtask(facts.parallelism());
            try {
                input = (Input<Object>) definition.input(operator, launch, launch);
                return Objects.requireNonNull(input, "the method returned null instead of an Input");
            } catch (Exception e) {
                throw failure(operator, e);
            }
        }
        return input;
    }

    private void refuseEndlessWait() {
        for (Map.Entry<String, Long> gate : maxDelays.entrySet()) {
            if (gate.getValue() == EventTimeGate.UNSET && !input().bounded()) {
                throw new ConnectorException(input().describe() + " never ends, and the @EventTime of \""
                        + gate.getKey() + "\" has no maxDelay, so no window would ever close. Say how far out of order"
                        + " records may be, as in maxDelay = \"5s\".");
            }
        }
    }

    private void checkResume(List<Split> listed) {
        if (stored.shares.isEmpty()) {
            return;
        }
        Set<String> present = new HashSet<>();
        for (Split split : listed) {
            present.add(split.sequence());
        }
        Set<String> seen = new HashSet<>();
        InputContext context = new InputContext(facts, null);
        try {
            for (Share old : stored.shares) {
                for (Sequence sequence : old.sequences) {
                    if (!sequence.ended && input().bounded() && !present.contains(sequence.name())) {
                        throw new ConnectorException("The checkpoint has not finished reading " + sequence.name()
                                + ", which is no part of " + input().describe()
                                + ". Give the job the same input, or an empty checkpoint directory.");
                    }
                    if (facts.ordered() && !seen.add(sequence.name()) && !sequence.ended) {
                        throw new ConnectorException("The checkpoint read " + sequence.name() + " in several parts,"
                                + " but under maxDelay it must be read in order. Finish the job without maxDelay, or"
                                + " start again with an empty checkpoint directory.");
                    }
                    if (!sequence.ended || present.contains(sequence.name())) {
                        input().checkResume(sequence.position, context);
                    }
                }
            }
        } catch (Exception e) {
            throw failure(operator, e);
        } finally {
            close(context);
        }
    }

    private void close(InputContext context) {
        try {
            context.close();
        } catch (Exception e) {
            throw failure(operator, e);
        }
    }
}
