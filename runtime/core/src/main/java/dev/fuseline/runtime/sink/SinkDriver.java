package dev.fuseline.runtime.sink;

import dev.fuseline.io.Output;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.OperatorFailure;
import dev.fuseline.runtime.spi.StoredState;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes the writer of one sink subtask through its life; the task itself only writes records to it. The task's thread
 * makes all calls, and whatever goes wrong comes out as an {@link OperatorFailure}.
 */
public final class SinkDriver {
    private final Output<Object> output;
    private final OutputContext context;
    private final Ledger ledger;
    private final Ledger.Account account;
    private final long commitMillis;
    private List<Ledger.Account> inherited;
    private Output.@Nullable Writer<Object> writer;
    private long nextCommit = Long.MIN_VALUE;
    private boolean ended;
    private boolean full;

    SinkDriver(
            Output<Object> output,
            OutputContext shared,
            int subtask,
            Runnable requestCheckpoint,
            List<Ledger.Account> inherited) {
        this.output = output;
        this.context = shared.ofWriter(subtask, new Runnable() {
            @Override
            public void run() {
                full = true;
                requestCheckpoint.run();
            }
        });
        this.inherited = inherited;
        account = new Ledger.Account(context.subtask());
        ledger = new Ledger(context.operator());
        ledger.accounts.add(account);
        Duration interval = context.checkpointing() ? null : output.commitInterval();
        commitMillis = interval == null ? 0 : Math.max(1, interval.toMillis());
    }

    /** The writer's state and uncommitted work, to snapshot. They are restored through {@link SinkPlan#state}. */
    public StoredState state() {
        return ledger;
    }

    /** Opens the writer, and commits what the checkpoint holds for it. */
    @SuppressWarnings("unchecked") // The task asks for the writer of its own sink.
    public <T> Output.Writer<T> open() {
        try {
            Output.Writer<Object> opened = output.open(context);
            writer = opened;
            for (Ledger.Account earlier : inherited) {
                if (earlier.state != null) {
                    opened.restore(earlier.state);
                }
                for (Ledger.Prepared prepared : earlier.pending) {
                    opened.commit(prepared.bytes);
                }
            }
            inherited = List.of();
            opened.start();
            return (Output.Writer<T>) opened;
        } catch (Exception e) {
            throw SinkPlan.failure(context.operator(), e);
        }
    }

    /** Call it whenever the task runs out of input, and about ten times a second while it does not. */
    public void flush() {
        try {
            if (!ended) {
                writer().flush();
            }
        } catch (Exception e) {
            throw SinkPlan.failure(context.operator(), e);
        }
    }

    /**
     * Commits, if the job has no checkpoints and the output's interval is over.
     *
     * @return when to call again, in the milliseconds of {@code now}, or {@link FusedTask#NEVER}
     */
    public long tick(long now) {
        if (commitMillis == 0 || ended) {
            return FusedTask.NEVER;
        }
        if (now >= nextCommit) {
            long began = System.nanoTime();
            if (nextCommit != Long.MIN_VALUE) {
                prepare(Long.MIN_VALUE, false);
                commit(Long.MIN_VALUE);
            }
            // Counted from the commit's end, or one that outlasts the interval would leave no time for records.
            nextCommit = now + (System.nanoTime() - began) / 1_000_000 + commitMillis;
        }
        return nextCommit;
    }

    /**
     * The first phase, after the task's own {@code prepareSnapshot} and before {@link #state} is stored. After the last
     * it does nothing.
     *
     * @param last true at the end of the input; false for a stop, after which the job may resume
     */
    public void prepare(long checkpoint, boolean last) {
        if (ended) {
            return;
        }
        flush();
        try {
            byte[] prepared = writer().prepare(last);
            if (prepared != null) {
                account.pending.add(new Ledger.Prepared(checkpoint, prepared));
            }
            account.state = writer().state();
            ended = last;
            full = false;
        } catch (Exception e) {
            throw SinkPlan.failure(context.operator(), e);
        }
    }

    /**
     * Whether the writer holds much while an earlier checkpoint is still being written. The task should then take no
     * input until it has committed, or a source that is faster than the disk would fill the heap.
     */
    public boolean awaitsCommit() {
        return full && !account.pending.isEmpty();
    }

    /** The second phase, for this checkpoint and every earlier one. */
    public void commit(long checkpoint) {
        try {
            while (!account.pending.isEmpty() && account.pending.element().checkpoint <= checkpoint) {
                writer().commit(account.pending.element().bytes);
                account.pending.remove();
            }
        } catch (Exception e) {
            throw SinkPlan.failure(context.operator(), e);
        }
    }

    /** The writer's state at the last {@link #prepare}, for {@link SinkPlan#finish}. */
    public byte @Nullable [] lastState() {
        return account.state;
    }

    /** Closes the writer, if it was opened. What was prepared stays. */
    public void close() {
        Output.Writer<Object> opened = writer;
        writer = null;
        try {
            if (opened != null) {
                opened.close();
            }
        } catch (Exception e) {
            throw SinkPlan.failure(context.operator(), e);
        }
    }

    private Output.Writer<Object> writer() {
        return Objects.requireNonNull(writer, "the writer is not open");
    }
}
