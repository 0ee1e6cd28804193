package dev.fuseline.runtime.source;

import dev.fuseline.plan.StreamEdge;
import dev.fuseline.plan.StreamNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The sources of one attempt of a job, so that one that runs far ahead in event time waits for the others.
 * Every plan joins before the first driver runs.
 */
public final class SourceGroup {
    /*
     * Each member writes its own progress and reads its peers'; stale values only shift a wait a little. The lead is
     * counted in records, because that is what fills buffers downstream and needs no scale of time.
     *
     * Waiting cannot deadlock or stall a job: the member furthest behind never waits, nobody waits for a member that
     * has no backlog, and nobody waits for one whose time has stood still for a second.
     */
    private static final int LEAD_INTO_TWO_INPUTS = 1 << 17;
    private static final int LEAD_OTHERWISE = 1 << 20;
    private static final int SAMPLES = 8;
    private static final long PATIENCE_NANOS = 1_000_000_000;

    private final List<Member> members = new ArrayList<>();

    /** One subtask of one source. */
    static final class Member {
        volatile long progress = Sequence.NO_TIME;
        volatile boolean hasBacklog = true;

        /** For each gate, the least newest time of the sequences that have had a record. */
        final AtomicLongArray newest;

        private final StreamNode source;
        private final BitSet downstream;
        private final int lead;
        private final List<Member> peers = new ArrayList<>();

        // The member's own thread.
        private final long[] samples = new long[SAMPLES];
        private int oldestSample;
        private long nextSampleAt;
        private long awaited = Long.MAX_VALUE;
        private long awaitedSince;

        private Member(StreamNode source, BitSet downstream, int lead, int gates) {
            this.source = source;
            this.downstream = downstream;
            this.lead = lead;
            newest = new AtomicLongArray(gates);
            for (int gate = 0; gate < gates; gate++) {
                newest.set(gate, Sequence.NO_TIME);
            }
            Arrays.fill(samples, Sequence.NO_TIME);
        }

        /** Whether this member, having read so many records, should wait. */
        boolean isAhead(long records) {
            if (lead == 0) {
                return false;
            }
            if (records >= nextSampleAt) {
                nextSampleAt = records + lead / SAMPLES;
                samples[oldestSample] = progress;
                oldestSample = (oldestSample + 1) % SAMPLES;
            }
            long slowest = Long.MAX_VALUE;
            for (int i = 0; i < peers.size(); i++) {
                Member peer = peers.get(i);
                if (peer.hasBacklog) {
                    slowest = Math.min(slowest, peer.progress);
                }
            }
            if (samples[oldestSample] <= slowest) {
                return false;
            }
            long now = System.nanoTime();
            if (slowest != awaited) {
                awaited = slowest;
                awaitedSince = now;
            }
            return now - awaitedSince < PATIENCE_NANOS;
        }

        /** The least newest time among the source's other subtasks, or {@code NO_TIME} if none has had a record. */
        long newestOfSiblings(int gate) {
            long least = Long.MAX_VALUE;
            for (Member peer : peers) {
                long time = peer.source == source ? peer.newest.get(gate) : Sequence.NO_TIME;
                least = time == Sequence.NO_TIME ? least : Math.min(least, time);
            }
            return least == Long.MAX_VALUE ? Sequence.NO_TIME : least;
        }
    }

    /** The number of subtasks that have joined. Each has a place, counted in the order of joining. */
    public int size() {
        return members.size();
    }

    /** By how many records a subtask may lead the others; 0 if it never waits for them. */
    public int lead(int place) {
        return members.get(place).lead;
    }

    /** What others need to know of a subtask, for {@link #mirror} in another JVM. */
    public long[] progressOf(int place) {
        Member member = members.get(place);
        long[] progress = new long[2 + member.newest.length()];
        progress[0] = member.progress;
        progress[1] = member.hasBacklog ? 1 : 0;
        for (int gate = 0; gate < member.newest.length(); gate++) {
            progress[2 + gate] = member.newest.get(gate);
        }
        return progress;
    }

    /** Takes the {@link #progressOf} a subtask that runs elsewhere. */
    public void mirror(int place, long[] progress) {
        Member member = members.get(place);
        member.progress = progress[0];
        member.hasBacklog = progress[1] != 0;
        for (int gate = 0; gate < member.newest.length(); gate++) {
            member.newest.set(gate, progress[2 + gate]);
        }
    }

    /** Adds a source's subtasks. A finite source is only held back for an operator with two inputs. */
    Member[] add(StreamNode source, int parallelism, int gates, boolean finite) {
        BitSet downstream = new BitSet();
        boolean twoInputs = false;
        boolean shuffled = false;
        ArrayDeque<StreamNode> unvisited = new ArrayDeque<>(List.of(source));
        while (!unvisited.isEmpty()) {
            for (StreamEdge edge : unvisited.remove().outEdges()) {
                shuffled |= edge.timed() && !edge.fused();
                if (!downstream.get(edge.to().id())) {
                    downstream.set(edge.to().id());
                    unvisited.add(edge.to());
                    for (StreamEdge in : edge.to().inEdges()) {
                        twoInputs |= in.input() == 1 && in.timed() && edge.timed();
                    }
                }
            }
        }
        int lead = twoInputs ? LEAD_INTO_TWO_INPUTS : shuffled && !finite ? LEAD_OTHERWISE : 0;
        Member[] added = new Member[parallelism];
        for (int subtask = 0; subtask < parallelism; subtask++) {
            added[subtask] = new Member(source, downstream, lead, gates);
            for (Member other : members) {
                if (other.downstream.intersects(downstream)) {
                    other.peers.add(added[subtask]);
                    added[subtask].peers.add(other);
                }
            }
            members.add(added[subtask]);
        }
        return added;
    }
}
