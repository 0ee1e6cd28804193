package dev.fuseline.runtime.spi.time;

import dev.fuseline.KeyContext;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.TaskContext;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyType;
import dev.fuseline.runtime.spi.state.RowCursor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The keys of an operator that has state or timers. Each call of a user's method lies between {@link #enter} (or a
 * timer that is due) and {@link #leave}. A key with neither state nor timers left is freed.
 */
public final class KeyScope extends RowCursor implements KeyContext {
    /** What an operator uses. Rows have columns for nothing else. */
    public enum Use {
        EVENT_TIMERS,
        CLOCK_TIMERS,
        EVENT_TTL,
        CLOCK_TTL
    }

    final String operator;
    final KeyType key;
    private final TaskContext context;
    private final Set<Use> uses;
    private final KeyTable table;
    private final KeyedState<?>[] states;
    private final @Nullable Timers eventTimers;
    private final @Nullable Timers clockTimers;

    // The timers whose agenda also expires state. The word after the key then has the time of the key's last record,
    // XOR Long.MIN_VALUE so that a new row has none.
    private final @Nullable Timers expiry;

    private int declaredStates;
    private long shortestTtl = KeyedState.FOR_EVER;
    private boolean inTimer;
    private boolean mayBeEmpty;
    private long timerTime;

    public KeyScope(String operator, KeyType key, int stateCount, Set<Use> uses, TaskContext context) {
        this.operator = operator;
        this.key = key;
        this.context = context;
        this.uses = uses;
        states = new KeyedState<?>[stateCount];
        int ttl = uses.contains(Use.EVENT_TTL) || uses.contains(Use.CLOCK_TTL) ? 1 : 0;
        int event = uses.contains(Use.EVENT_TIMERS) || uses.contains(Use.EVENT_TTL) ? 1 : 0;
        int clock = uses.contains(Use.CLOCK_TIMERS) || uses.contains(Use.CLOCK_TTL) ? 1 : 0;
        Memory memory = context.memory(operator);
        table = key.newTable(ttl + 2 * (event + clock), stateCount + event + clock, memory);
        int word = key.words() + ttl;
        int ref = key.refs() + stateCount;
        eventTimers = event == 0 ? null : new Timers(this, "event timers", word, ref, memory);
        clockTimers = clock == 0 ? null : new Timers(this, "clock timers", word + 2 * event, ref + event, memory);
        expiry = ttl == 0 ? null : uses.contains(Use.EVENT_TTL) ? eventTimers : clockTimers;
    }

    /** Declares the next state. {@code assign} sets the fields of its first argument to those of its second. */
    public <S> KeyedState<S> state(
            String name, long ttl, Supplier<S> constructor, BiConsumer<S, S> assign, TypeCodec<S> codec) {
        KeyedState<S> state =
                new KeyedState<>(this, name, key.refs() + declaredStates, ttl, constructor, assign, codec);
        states[declaredStates++] = state;
        shortestTtl = Math.min(shortestTtl, ttl);
        return state;
    }

    /** The stored state of the timers. */
    public List<StoredState> timers() {
        List<StoredState> timers = new ArrayList<>();
        if (uses.contains(Use.EVENT_TIMERS)) {
            timers.add(eventTimers);
        }
        if (uses.contains(Use.CLOCK_TIMERS)) {
            timers.add(clockTimers);
        }
        return timers;
    }

    public KeyTable table() {
        return table;
    }

    /** Turns to the key of a record. */
    public void enter(int slot) {
        select(table, slot);
    }

    /** Turns to the key of a record, from whose time the key's time to live runs. */
    public void enter(int slot, long time) {
        select(table, slot);
        long last = lastRecord(slot);
        if (time > last) {
            boolean mayHaveExpired = last == Long.MIN_VALUE || time - last > shortestTtl;
            if (mayHaveExpired) {
                revive(slot, time);
            }
            setLastRecord(slot, time);
        }
    }

    /** Follows each call of a user's method. */
    public void leave() {
        if (mayBeEmpty || states.length == 0 || !states[0].exists(row())) {
            mayBeEmpty = false;
            inTimer = false;
            for (KeyedState<?> state : states) {
                state.freeIfStillBlank(row());
            }
            if (isEmpty(row())) {
                table.remove(row());
            }
        }
    }

    /** Expires state and turns to the key of the next event timer, if there is one up to the watermark. */
    public boolean nextEventTimer(long watermark) {
        return eventTimers != null && nextTimer(eventTimers, watermark);
    }

    /** Expires state and turns to the key of the next clock timer, if there is one up to this time. */
    public boolean nextClockTimer(long now) {
        return clockTimers != null && nextTimer(clockTimers, now);
    }

    /** The time of the current timer. */
    public long timerTime() {
        return timerTime;
    }

    /** When to look for clock timers next. */
    public long clockDeadline() {
        return clockTimers == null ? FusedTask.NEVER : clockTimers.agenda.earliest();
    }

    @Override
    public void setEventTimer(long time) {
        declared(eventTimers, Use.EVENT_TIMERS).set(row(), time);
    }

    @Override
    public void cancelEventTimer(long time) {
        if (eventTimers != null) {
            eventTimers.cancel(row(), time);
        }
    }

    @Override
    public void setClockTimer(long time) {
        declared(clockTimers, Use.CLOCK_TIMERS).set(row(), time);
    }

    @Override
    public void cancelClockTimer(long time) {
        if (clockTimers != null) {
            clockTimers.cancel(row(), time);
        }
    }

    @Override
    public long now() {
        return context.now();
    }

    @Override
    public void clearState() {
        mayBeEmpty = true;
        for (KeyedState<?> state : states) {
            state.reset(row());
        }
    }

    boolean isInTimer() {
        return inTimer;
    }

    private boolean hasLastRecord(int slot) {
        return expiry != null && lastRecord(slot) != Long.MIN_VALUE;
    }

    private long lastRecord(int slot) {
        return table.words[slot * table.wordsPerRow + key.words()] ^ Long.MIN_VALUE;
    }

    /** Timers store it too, because a timer may write state for a key that had none at the checkpoint. */
    void writeLastRecord(int slot, ByteWriter out) {
        boolean dated = hasLastRecord(slot);
        out.writeBoolean(dated);
        if (dated) {
            out.writeVarLong(lastRecord(slot));
        }
    }

    void readLastRecord(int slot, ByteReader in) {
        if (in.readBoolean()) {
            long time = in.readVarLong();
            if (expiry != null) {
                setLastRecord(slot, time);
            }
        }
    }

    static Schema.Field lastRecordField() {
        return Schema.field("lastRecord", Schema.nullable(Schema.VAR_LONG));
    }

    void planExpiry(int slot, KeyedState<?> state) {
        if (expiry != null && expires(slot, state)) {
            expiry.agenda.wakeAt(slot, lastAlive(slot, state));
        }
    }

    private void setLastRecord(int slot, long time) {
        table.words[slot * table.wordsPerRow + key.words()] = time ^ Long.MIN_VALUE;
    }

    private boolean expires(int slot, KeyedState<?> state) {
        return state.ttl != KeyedState.FOR_EVER && hasLastRecord(slot) && state.exists(slot);
    }

    private long lastAlive(int slot, KeyedState<?> state) {
        long last = lastRecord(slot);
        return last > Long.MAX_VALUE - state.ttl ? Long.MAX_VALUE : last + state.ttl;
    }

    /** Frees what a record at this time must not see, whether or not the watermark has come that far. */
    private void revive(int slot, long time) {
        expire(slot, time - 1);
        setLastRecord(slot, time);
        for (KeyedState<?> state : states) {
            planExpiry(slot, state);
        }
    }

    private void expire(int slot, long passed) {
        for (KeyedState<?> state : states) {
            if (expires(slot, state) && lastAlive(slot, state) <= passed) {
                state.free(slot);
            }
        }
    }

    private Timers declared(@Nullable Timers timers, Use use) {
        if (timers == null || (timers == expiry && !uses.contains(use))) {
            String annotation = use == Use.CLOCK_TIMERS
                    ? "@OnTimer(value = \"" + operator + "\", clock = true)"
                    : "@OnTimer(\"" + operator + "\")";
            throw new IllegalStateException("a timer was set, but no method would hear it. Add one with " + annotation);
        }
        return timers;
    }

    private boolean nextTimer(Timers timers, long limit) {
        for (int slot = timers.agenda.nextDue(limit); slot >= 0; slot = timers.agenda.nextDue(limit)) {
            long due = timers.agenda.time();
            if (timers.hasAny(slot) && timers.first(slot) <= due) {
                startTimer(timers, slot, limit);
                return true;
            }
            if (timers == expiry) {
                expire(slot, due);
            }
            if (isEmpty(slot)) {
                table.remove(slot);
            } else {
                planNext(timers, slot);
            }
        }
        boolean trimmed = table.trim();
        if (eventTimers != null) {
            eventTimers.agenda.tidy(trimmed);
        }
        if (clockTimers != null) {
            clockTimers.agenda.tidy(trimmed);
        }
        return false;
    }

    private void startTimer(Timers timers, int slot, long limit) {
        // Timers that always set another never let the input end, and only this check lets such a job be cancelled.
        if (limit == Long.MAX_VALUE && Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted while firing the last timers");
        }
        timerTime = timers.first(slot);
        timers.removeFirst(slot);
        planNext(timers, slot);
        select(table, slot);
        inTimer = true;
        mayBeEmpty = true;
    }

    private void planNext(Timers timers, int slot) {
        if (timers.hasAny(slot)) {
            timers.agenda.wakeAt(slot, timers.first(slot));
        }
        if (timers == expiry) {
            for (KeyedState<?> state : states) {
                planExpiry(slot, state);
            }
        }
    }

    private boolean isEmpty(int slot) {
        for (KeyedState<?> state : states) {
            if (state.exists(slot)) {
                return false;
            }
        }
        return (eventTimers == null || !eventTimers.hasAny(slot)) && (clockTimers == null || !clockTimers.hasAny(slot));
    }
}
