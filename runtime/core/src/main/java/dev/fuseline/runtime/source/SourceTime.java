package dev.fuseline.runtime.source;

import static dev.fuseline.runtime.source.Sequence.NO_TIME;

import dev.fuseline.runtime.spi.EventTimeGate;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.TaskContext;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The event time of one source subtask: each sequence's own, and the watermark over all of them. */
final class SourceTime {
    private final FusedTask task;
    private final TaskContext context;
    private final Share share;
    private final EventTimeGate[] gates;
    private final SourceGroup.@Nullable Member member;
    private final boolean judgesLateness;
    private final boolean advancesWhenIdle;

    // Written by the task's thread, read by any.
    private volatile long watermark = NO_TIME;
    private volatile @Nullable String holder;

    SourceTime(FusedTask task, TaskContext context, Share share, SourceGroup.@Nullable Member member) {
        this.task = task;
        this.context = context;
        this.share = share;
        this.member = member;
        gates = task.gates().toArray(new EventTimeGate[0]);
        boolean judges = false;
        boolean advances = false;
        for (EventTimeGate gate : gates) {
            judges |= judges(gate);
            advances |= judges(gate) && gate.idleAfter() != EventTimeGate.UNSET;
        }
        judgesLateness = judges;
        advancesWhenIdle = advances;
    }

    boolean judgesLateness() {
        return judgesLateness;
    }

    boolean advancesWhenIdle() {
        return advancesWhenIdle;
    }

    long watermark() {
        return watermark;
    }

    @Nullable
    String holder() {
        return holder;
    }

    /** Turns the gates to a sequence. Whatever its own past, nothing behind the emitted watermark is admitted. */
    void enter(Sequence sequence) {
        for (int g = 0; g < gates.length; g++) {
            gates[g].enter(Math.max(sequence.newest[g], newestAt(g, share.watermarks[g])));
        }
    }

    /** Follows the records that came after {@link #enter}. */
    void leave(Sequence sequence) {
        sequence.idleSince = NO_TIME;
        for (int g = 0; g < gates.length; g++) {
            sequence.newest[g] = gates[g].newest();
            sequence.silent[g] = false;
        }
    }

    /** The sequence has just been found to have no backlog. */
    void caughtUp(Sequence sequence) {
        if (!advancesWhenIdle) {
            return;
        }
        long now = context.now();
        if (sequence.idleSince == NO_TIME) {
            sequence.idleSince = now;
            System.arraycopy(sequence.newest, 0, sequence.newestWhenIdle, 0, gates.length);
        }
        long idle = now - sequence.idleSince;
        for (int g = 0; g < gates.length; g++) {
            if (gates[g].idleAfter() == EventTimeGate.UNSET || idle < gates[g].idleAfter()) {
                continue;
            }
            if (sequence.newestWhenIdle[g] == NO_TIME) {
                sequence.silent[g] = true;
            } else {
                sequence.newest[g] = Math.max(sequence.newest[g], plus(sequence.newestWhenIdle[g], idle));
            }
        }
    }

    /** The sequence has nothing at hand, but it has a backlog. */
    void fetching(Sequence sequence) {
        sequence.idleSince = NO_TIME;
        Arrays.fill(sequence.silent, false);
    }

    /** The sequence's watermark, over the gates that have one. */
    long watermarkOf(Sequence sequence) {
        long least = Long.MAX_VALUE;
        for (int g = 0; g < gates.length; g++) {
            if (judges(gates[g])) {
                least = Math.min(least, gates[g].watermarkOf(sequence.newest[g]));
            }
        }
        return least;
    }

    /** Passes on the least watermark of the sequences that have not ended. */
    void publish(List<Sequence> unfinished) {
        if (!judgesLateness) {
            return;
        }
        long progress = Long.MAX_VALUE;
        long least = Long.MAX_VALUE;
        Sequence slowest = null;
        for (int g = 0; g < gates.length; g++) {
            if (!judges(gates[g])) {
                continue;
            }
            Sequence behind = furthestBehind(unfinished, g);
            long newest = behind != null ? behind.newest[g] : unfinished.isEmpty() ? NO_TIME : newestOfSiblings(g);
            raise(g, gates[g].watermarkOf(newest));
            progress = Math.min(progress, newest);
            if (share.watermarks[g] < least) {
                least = share.watermarks[g];
                slowest = behind != null || unfinished.isEmpty() ? behind : unfinished.get(0);
            }
        }
        if (member != null) {
            member.progress = progress;
        }
        holder = slowest == null ? null : slowest.name();
        watermark = least;
        task.advanceWatermark(least);
    }

    /** Declares everything up to {@code time} late, in every sequence. */
    void advanceTo(long time) {
        for (int g = 0; g < gates.length; g++) {
            raise(g, time);
        }
        watermark = Math.max(watermark, time);
        task.advanceWatermark(watermark);
    }

    boolean isAhead() {
        return member != null && member.isAhead(task.sourceRecords());
    }

    void setBacklog(boolean hasBacklog) {
        if (member != null && member.hasBacklog != hasBacklog) {
            member.hasBacklog = hasBacklog;
        }
    }

    void end() {
        setBacklog(false);
        holder = null;
    }

    private @Nullable Sequence furthestBehind(List<Sequence> sequences, int gate) {
        Sequence behind = null;
        long leastKnown = Long.MAX_VALUE;
        for (int i = 0; i < sequences.size(); i++) {
            Sequence sequence = sequences.get(i);
            if (sequence.ended || sequence.silent[gate]) {
                continue;
            }
            long newest = sequence.newest[gate];
            behind = behind == null || newest < behind.newest[gate] ? sequence : behind;
            leastKnown = newest == NO_TIME ? leastKnown : Math.min(leastKnown, newest);
        }
        if (advancesWhenIdle && leastKnown != Long.MAX_VALUE && member != null) {
            member.newest.set(gate, leastKnown);
        }
        return behind;
    }

    // A sequence that never had a record has no time to advance, so it follows those that do.
    private long newestOfSiblings(int gate) {
        return member == null ? NO_TIME : member.newestOfSiblings(gate);
    }

    private void raise(int gate, long time) {
        share.watermarks[gate] = Math.max(share.watermarks[gate], time);
        gates[gate].setWatermark(share.watermarks[gate]);
    }

    /** The newest time of a sequence with this watermark. */
    private long newestAt(int gate, long time) {
        return time == NO_TIME || !judges(gates[gate]) ? NO_TIME : plus(time, gates[gate].maxDelay() + 1);
    }

    private static boolean judges(EventTimeGate gate) {
        return gate.maxDelay() != EventTimeGate.UNSET;
    }

    private static long plus(long time, long millis) {
        return time > Long.MAX_VALUE - millis ? Long.MAX_VALUE : time + millis;
    }
}
