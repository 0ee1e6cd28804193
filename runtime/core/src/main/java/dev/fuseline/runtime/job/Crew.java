package dev.fuseline.runtime.job;

import dev.fuseline.plan.JobVertex;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.checkpoint.Restore;
import dev.fuseline.runtime.exchange.Cancelled;
import dev.fuseline.runtime.exchange.Signal;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import dev.fuseline.runtime.task.Orders;
import dev.fuseline.runtime.task.SubtaskThread;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The subtask threads of one attempt, as the job's thread starts them, waits for them and stops them. */
final class Crew {
    private static final long JOIN_MILLIS = 100;
    private static final long PATIENCE_SECONDS = 30;

    private final Orders orders;
    private final Requests requests;
    // Emptied once the threads have ended, to let go of their channels. `lastStatus` is set before that.
    private volatile List<SubtaskThread> subtasks;
    private volatile List<SubtaskStatus> lastStatus = List.of();
    private boolean stuck;

    Crew(List<SubtaskThread> subtasks, Orders orders, Requests requests) {
        this.subtasks = subtasks;
        this.orders = orders;
        this.requests = requests;
    }

    List<SubtaskThread> subtasks() {
        return subtasks;
    }

    void start() {
        for (SubtaskThread subtask : subtasks) {
            subtask.thread().start();
        }
    }

    List<Restore.Claim> claims() {
        List<Restore.Claim> claims = new ArrayList<>();
        for (SubtaskThread subtask : subtasks) {
            if (subtask.vertex().index() == 0) {
                claims.addAll(subtask.claims());
            }
        }
        return claims;
    }

    void wakeAll() {
        for (SubtaskThread subtask : subtasks) {
            subtask.wake();
        }
    }

    void wakeSources() {
        for (SubtaskThread subtask : subtasks) {
            if (subtask.vertex().jobVertex().inputs().isEmpty()) {
                subtask.wake();
            }
        }
    }

    void expectAnswers() {
        orders.expectAnswers(subtasks.size());
    }

    void awaitAnswers() {
        while (true) {
            requests.signal.clear();
            throwIfEnding();
            if (orders.allAnswered()) {
                return;
            }
            requests.signal.await(Signal.FOREVER);
        }
    }

    /** Waits for the threads to end by themselves, after their last commit. */
    void awaitThreads() {
        for (SubtaskThread subtask : subtasks) {
            while (!join(subtask)) {
                throwIfEnding();
            }
        }
        if (orders.firstFailed() != null) {
            throw new Cancelled();
        }
    }

    /** Leaves whatever the job's thread is doing if a subtask has failed or the job is cancelled. */
    void throwIfEnding() {
        if (requests.cancel || orders.firstFailed() != null) {
            throw new Cancelled();
        }
    }

    /**
     * Stops every thread, after the job's own has thrown {@code thrown}.
     *
     * @return the failure, or null if the job was only cancelled
     */
    @Nullable
    JobFailedException abandon(Throwable thrown, Settings settings) {
        SubtaskThread culprit = orders.firstFailed();
        orders.cancel = true;
        stopThreads(settings);
        JobFailedException failure = null;
        if (!(thrown instanceof Cancelled)) {
            failure = Failures.explain(thrown);
        } else if (culprit != null) {
            failure = failureOf(culprit);
        }
        for (SubtaskThread subtask : subtasks) {
            JobFailedException other = subtask == culprit ? null : failureOf(subtask);
            if (other != null && failure != null) {
                failure.addSuppressed(other);
            } else if (other != null) {
                settings.notice(String.valueOf(other.getMessage()));
            }
        }
        return failure;
    }

    /** Whether a thread was left running, which might still write to the job's outputs. */
    boolean isStuck() {
        return stuck;
    }

    /** Keeps the last figures, and nothing else. */
    void dismiss() {
        lastStatus = status();
        subtasks = List.of();
    }

    /** Any thread may call this. */
    List<SubtaskStatus> status() {
        List<SubtaskThread> current = subtasks;
        if (current.isEmpty()) {
            return lastStatus;
        }
        List<SubtaskStatus> all = new ArrayList<>();
        for (SubtaskThread subtask : current) {
            all.add(subtask.status());
        }
        return List.copyOf(all);
    }

    boolean includes(Thread thread) {
        for (SubtaskThread subtask : subtasks) {
            if (subtask.thread() == thread) {
                return true;
            }
        }
        return false;
    }

    // Allocates nothing while all goes well: the heap may be full, and stopping the threads is what frees it.
    private void stopThreads(Settings settings) {
        long deadline = System.nanoTime() + PATIENCE_SECONDS * 1_000_000_000;
        interruptAll();
        for (int i = 0; i < subtasks.size(); i++) {
            SubtaskThread subtask = subtasks.get(i);
            while (!join(subtask)) {
                if (System.nanoTime() - deadline > 0) {
                    stuck = true;
                    StackTraceElement[] stack = subtask.thread().getStackTrace();
                    settings.notice("Task " + subtask.vertex().name() + " has not stopped after " + PATIENCE_SECONDS
                            + " seconds and is left behind" + (stack.length == 0 ? "." : ", in " + stack[0] + "."));
                    break;
                }
                // A method may have swallowed the last interrupt.
                interruptAll();
            }
        }
    }

    private void interruptAll() {
        for (int i = 0; i < subtasks.size(); i++) {
            subtasks.get(i).interrupt();
        }
    }

    private static boolean join(SubtaskThread subtask) {
        try {
            subtask.thread().join(JOIN_MILLIS);
        } catch (InterruptedException e) {
            // The job's thread takes requests through its handle only.
            return false;
        }
        return !subtask.thread().isAlive();
    }

    private static @Nullable JobFailedException failureOf(SubtaskThread subtask) {
        Throwable thrown = subtask.failure();
        JobVertex vertex = subtask.vertex().jobVertex();
        return thrown == null
                ? null
                : Failures.explain(thrown, vertex.name(), subtask.vertex().index(), vertex.parallelism());
    }
}
