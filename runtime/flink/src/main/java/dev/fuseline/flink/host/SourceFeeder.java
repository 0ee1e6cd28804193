package dev.fuseline.flink.host;

import dev.fuseline.runtime.exchange.Pace;
import dev.fuseline.runtime.source.SourceDriver;
import dev.fuseline.runtime.source.SourceGroup;
import dev.fuseline.runtime.spi.FusedTask;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Steps one source subtask for Flink's task loop, between the coordinator's start and its end. It keeps pace with the
 * job's other sources through a {@link SourceGroup} whose other members mirror what the coordinator last heard of them.
 */
final class SourceFeeder {
    private static final int MAX_CHUNK = 4096;
    // Longer pauses are left to Flink, which counts them as idle time; the next tick ends them.
    private static final long LONGEST_PARK_NANOS = 600_000;
    private static final long TRADE_EVERY_NANOS = 100_000_000;
    private static final long HELD_TRADE_NANOS = 2_000_000;

    private final SourceDriver driver;
    private final FusedTask head;
    private final CoordinatorLink coordinator;
    private final SourceGroup group;
    private final int member;
    private final Thread thread = Thread.currentThread();
    private final Pace pace = new Pace(MAX_CHUNK);
    private Answer.Phase phase = Answer.Phase.STARTING;
    private @Nullable CompletableFuture<Answer> asked;
    private long askedAt = System.nanoTime();
    private long askedAtRecords;
    private long steppedAt = askedAt;
    // Replaced by the task's thread before each step, and completed by any, so no wake-up falls between the two.
    private volatile CompletableFuture<Void> woken = new CompletableFuture<>();

    /** {@code member} is the subtask's place in the group, or negative if it keeps pace with nobody. */
    SourceFeeder(SourceDriver driver, FusedTask head, CoordinatorLink coordinator, SourceGroup group, int member) {
        this.driver = driver;
        this.head = head;
        this.coordinator = coordinator;
        this.group = group;
        this.member = member;
    }

    /** Learns what the coordinator has said since the last call, and asks again if that is due. */
    Answer.Phase phase(boolean finished) {
        if (woken.isDone()) {
            woken = new CompletableFuture<>();
        }
        if (asked != null && asked.isDone()) {
            // A lost answer is made up for by the next.
            if (!asked.isCompletedExceptionally()) {
                learn(asked.join());
            }
            asked = null;
        }
        if (asked == null && isPollDue(finished)) {
            askedAt = System.nanoTime();
            askedAtRecords = head.sourceRecords();
            Request poll = new Request.Poll(member < 0 ? Map.of() : Map.of(member, group.progressOf(member)));
            asked = coordinator.send(poll);
        }
        return phase;
    }

    SourceDriver.Step step() {
        long before = head.sourceRecords();
        steppedAt = System.nanoTime();
        SourceDriver.Step step = driver.step(pace.size());
        pace.adjust((int) Math.min(MAX_CHUNK, head.sourceRecords() - before), System.nanoTime() - steppedAt);
        return step;
    }

    /** Waits after an idle step if that takes only a moment, and says whether it did. */
    boolean pause() {
        boolean brief = driver.pauseNanos() <= LONGEST_PARK_NANOS;
        if (brief && !woken.isDone()) {
            LockSupport.parkNanos(driver.pauseNanos());
        }
        return brief;
    }

    /** Reads no further, but for what was already taken from a socket or a queue and cannot be read again. */
    void stop(boolean endInput) {
        driver.stopReading(endInput);
        for (SourceDriver.Step step = step(); step != SourceDriver.Step.ENDED; step = step()) {
            if (thread.isInterrupted()) {
                throw new IllegalStateException("The task was cancelled while its source was stopping");
            } else if (step == SourceDriver.Step.IDLE) {
                LockSupport.parkNanos(driver.pauseNanos());
            }
        }
    }

    CompletableFuture<Void> whenWoken() {
        return woken;
    }

    /** Any thread may call this. */
    @SuppressWarnings("NullAway") // A Void.
    void wake() {
        woken.complete(null);
        LockSupport.unpark(thread);
    }

    private boolean isPollDue(boolean finished) {
        long waited = System.nanoTime() - askedAt;
        if (phase == Answer.Phase.STARTING) {
            return true;
        } else if (finished) {
            // Often the job ends right after its sources, so the questions start close together.
            return waited > Math.min(TRADE_EVERY_NANOS, (askedAt - steppedAt) / 16);
        } else if (member < 0) {
            return false;
        } else if (group.lead(member) == 0) {
            return waited > TRADE_EVERY_NANOS;
        }
        return head.sourceRecords() - askedAtRecords >= group.lead(member) / 8
                || waited > (driver.isHeld() ? HELD_TRADE_NANOS : TRADE_EVERY_NANOS);
    }

    private void learn(Answer answer) {
        phase = answer.phase();
        answer.progress().forEach((other, progress) -> {
            if (other != member) {
                group.mirror(other, progress);
            }
        });
    }
}
