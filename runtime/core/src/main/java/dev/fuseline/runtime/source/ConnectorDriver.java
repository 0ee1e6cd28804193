package dev.fuseline.runtime.source;

import dev.fuseline.io.Input;
import dev.fuseline.io.Input.Status;
import dev.fuseline.io.Rejected;
import dev.fuseline.io.Split;
import dev.fuseline.runtime.spi.FusedTask;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Drives the readers of an {@link Input}. Under {@code maxDelay} it reads the sequence that is furthest behind, so the
 * watermark keeps moving; otherwise it reads a bounded input's splits in order, and an unbounded one's in turn.
 */
final class ConnectorDriver extends SourceDriver {
    /** Beyond this many, the readers of a bounded input are closed and opened again when their turn comes. */
    private static final int MAX_OPEN = 64;

    /** A reader that pushed another out gets so many reads in a row, which pays for opening it. */
    private static final int READS_AFTER_REOPENING = 32;

    /** A sequence whose time stands still for so many reads lets the others have a turn. */
    private static final int READS_WITHOUT_PROGRESS = 64;

    private static final long RETRY_NANOS = 1_000_000;

    private record Snapshot(long checkpoint, List<Split> positions) {}

    private final Input<Object> input;
    private final InputContext context;
    private final boolean bounded;
    private final boolean blocking;
    private final Feed.Portion spare;
    private final @Nullable Discovery discovery;
    private final List<Sequence> unfinished = new ArrayList<>();
    private final List<Sequence> open = new ArrayList<>();
    private final PriorityQueue<Sequence> ready = new PriorityQueue<>();
    private final List<Sequence> waiting = new ArrayList<>();
    private final ArrayDeque<Snapshot> snapshots = new ArrayDeque<>();
    private int endedSinceSweep;
    private long turn;
    private long retriedAt;
    private int stepsUnpublished;
    private long readsInARow;
    private final AtomicLong rejectedRows = new AtomicLong();

    ConnectorDriver(
            FusedTask task,
            Share share,
            SourceTime time,
            Input<Object> input,
            InputContext context,
            Assignment assigned) {
        super(context.operator(), task, share, time);
        this.input = input;
        this.context = context;
        bounded = input.bounded();
        blocking = input.blocking();
        spare = new Feed.Portion(context);
        Duration interval = input.discoveryInterval();
        boolean discovers = interval != null && share.subtask < share.readers && !share.ended;
        discovery =
                interval != null && discovers ? new Discovery(input, context, interval, share.readers, assigned) : null;
        for (int i = 0; i < share.sequences.size(); i++) {
            adopt(share.sequences.get(i), i);
        }
    }

    @Override
    public void open() {
        if (discovery != null) {
            discovery.start();
        }
    }

    @Override
    Step read(int maxRecords) throws Exception {
        adoptDiscovered();
        retryWaiting();
        Step step = Step.IDLE;
        while (step == Step.IDLE && !ready.isEmpty() && makeRoomFor(ready.element())) {
            step = readFrom(ready.remove(), maxRecords);
        }
        if (ready.isEmpty() && waiting.isEmpty() && discovery == null) {
            return Step.ENDED;
        }
        // Finding the least watermark walks every sequence, so with thousands it is not done for every chunk.
        if (step == Step.IDLE || ++stepsUnpublished > unfinished.size() / 256) {
            stepsUnpublished = 0;
            time.publish(unfinished);
        }
        return step;
    }

    @Override
    Step readLeftovers() throws Exception {
        if (input.replayable()) {
            return Step.ENDED;
        }
        // A stop that comes before the first read must still take what a queue holds.
        while (!bounded && !ready.isEmpty()) {
            feedOf(ready.remove()).begin();
        }
        Step step = Step.IDLE;
        for (Sequence sequence : new ArrayList<>(open)) {
            Feed.Portion portion = feedOf(sequence).leftover(spare);
            if (portion != null) {
                step = Step.BUSY;
                deliver(sequence, portion);
                if (portion.status == Status.END) {
                    closeFeed(sequence);
                }
            }
        }
        return open.isEmpty() ? Step.ENDED : step;
    }

    @Override
    public long rejectedCount() {
        return rejectedRows.get();
    }

    @Override
    boolean hasBacklog() {
        for (int i = 0; i < waiting.size(); i++) {
            if (waiting.get(i).status != Status.CAUGHT_UP) {
                return true;
            }
        }
        return false;
    }

    @Override
    long longestPauseNanos() {
        // A fetcher wakes the task, so only the clock needs watching.
        return blocking && !time.advancesWhenIdle() ? 200_000_000 : Math.max(20_000_000, 200_000L * waiting.size());
    }

    @Override
    public void snapshotTaken(long checkpoint) {
        if (context.checkpointing()) {
            List<Split> positions = new ArrayList<>(share.sequences.size());
            for (Sequence sequence : share.sequences) {
                positions.add(sequence.position);
            }
            snapshots.add(new Snapshot(checkpoint, positions));
        }
    }

    @Override
    public void checkpointComplete(long checkpoint) {
        Snapshot newest = null;
        while (!snapshots.isEmpty() && snapshots.element().checkpoint() <= checkpoint) {
            newest = snapshots.remove();
        }
        if (newest != null) {
            try {
                input.checkpointed(newest.positions(), context);
            } catch (Exception e) {
                throw SourcePlan.failure(operator, e);
            }
        }
    }

    @Override
    public void close() {
        for (Sequence sequence : open) {
            feedOf(sequence).abandon();
        }
        Exception first = null;
        for (int step = open.size() + 1; step >= 0; step--) {
            try {
                if (!open.isEmpty()) {
                    closeFeed(open.get(open.size() - 1));
                } else if (step == 0) {
                    context.close();
                } else if (discovery != null) {
                    discovery.close();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (Exception e) {
                first = first == null ? e : first;
            }
        }
        if (first != null) {
            throw SourcePlan.failure(operator, first);
        }
    }

    private void adopt(Sequence sequence, int index) {
        sequence.index = index;
        if (!sequence.ended) {
            sequence.rank = time.judgesLateness() ? time.watermarkOf(sequence) : 0;
            unfinished.add(sequence);
            ready.add(sequence);
        }
    }

    private void adoptDiscovered() {
        List<Split> splits = discovery == null ? null : discovery.poll();
        if (splits != null) {
            for (Split split : splits) {
                Sequence sequence = new Sequence(split, share.gates.size());
                share.sequences.add(sequence);
                adopt(sequence, share.sequences.size() - 1);
            }
        }
    }

    private void retryWaiting() {
        if (waiting.isEmpty()) {
            return;
        }
        long now = System.nanoTime();
        if (ready.isEmpty() || bounded || context.woken || now - retriedAt > RETRY_NANOS + 20_000L * waiting.size()) {
            context.woken = false;
            retriedAt = now;
            ready.addAll(waiting);
            waiting.clear();
        }
    }

    /** Whether the sequence is open or may be opened now. */
    private boolean makeRoomFor(Sequence sequence) throws Exception {
        boolean inOrder = !time.judgesLateness();
        if (sequence.feed != null || !bounded || open.size() < (inOrder && blocking ? 1 : MAX_OPEN)) {
            return true;
        }
        if (inOrder) {
            return false;
        }
        Sequence furthest = null;
        for (Sequence other : open) {
            if (other.status == Status.MORE && (furthest == null || other.rank > furthest.rank)) {
                furthest = other;
            }
        }
        if (furthest != null && !blocking && input.replayable()) {
            closeFeed(furthest);
            // A split of unknown length, such as a compressed file, may have to be read from its start to reopen it.
            boolean rereads = sequence.position.end() == Split.NO_END;
            readsInARow = Math.max(READS_AFTER_REOPENING, rereads ? sequence.reads : 0);
        }
        return true;
    }

    private Step readFrom(Sequence sequence, int maxRecords) throws Exception {
        Feed.Portion portion = feedOf(sequence).next(spare, maxRecords);
        boolean gave = portion != null && deliver(sequence, portion);
        if (portion != null) {
            sequence.status = portion.status;
            sequence.reads++;
        }
        if (sequence.status == Status.END) {
            finish(sequence);
            return Step.BUSY;
        }
        if (sequence.status == Status.CAUGHT_UP) {
            time.caughtUp(sequence);
        } else {
            time.fetching(sequence);
        }
        // After any portion a fetcher may have queued another, whose wake-up has been used up.
        boolean more = portion != null && (blocking || portion.status == Status.MORE);
        (rerank(sequence) && more ? ready : waiting).add(sequence);
        return gave || more ? Step.BUSY : Step.IDLE;
    }

    /** Gives the sequence its next place in the queue; false if it should let the others go first. */
    private boolean rerank(Sequence sequence) {
        if (!time.judgesLateness()) {
            sequence.rank = bounded ? 0 : ++turn;
            return true;
        }
        if (readsInARow > 0 && sequence.status == Status.MORE) {
            readsInARow--;
            return true;
        }
        readsInARow = 0;
        long watermark = time.watermarkOf(sequence);
        sequence.readsAtRank = watermark > sequence.rank ? 0 : sequence.readsAtRank + 1;
        sequence.rank = watermark;
        return bounded || sequence.readsAtRank % READS_WITHOUT_PROGRESS != READS_WITHOUT_PROGRESS - 1;
    }

    private boolean deliver(Sequence sequence, Feed.Portion portion) {
        boolean any = !portion.chunk.isEmpty();
        if (any) {
            time.enter(sequence);
            task.read(portion.chunk);
            List<Rejected> rejected = portion.chunk.rejected();
            for (int i = 0; i < rejected.size(); i++) {
                task.reject(rejected.get(i));
                rejectedRows.incrementAndGet();
            }
            time.leave(sequence);
        }
        if (portion.position != null) {
            sequence.position = portion.position;
        }
        return any;
    }

    private void finish(Sequence sequence) throws Exception {
        sequence.ended = true;
        readsInARow = 0;
        closeFeed(sequence);
        if (++endedSinceSweep * 2 > unfinished.size()) {
            endedSinceSweep = 0;
            List<Sequence> all = new ArrayList<>(unfinished);
            unfinished.clear();
            for (Sequence other : all) {
                if (!other.ended) {
                    unfinished.add(other);
                }
            }
        }
    }

    private Feed feedOf(Sequence sequence) {
        Feed feed = sequence.feed;
        if (feed == null) {
            feed = blocking
                    ? new FetchingFeed(input, sequence.position, context)
                    : new Feed(input, sequence.position, context);
            sequence.feed = feed;
            open.add(sequence);
        }
        return feed;
    }

    private void closeFeed(Sequence sequence) throws Exception {
        Feed feed = feedOf(sequence);
        sequence.feed = null;
        open.remove(open.lastIndexOf(sequence));
        feed.close();
    }
}
