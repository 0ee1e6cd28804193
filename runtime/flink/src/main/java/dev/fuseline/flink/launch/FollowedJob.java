package dev.fuseline.flink.launch;

import dev.fuseline.flink.host.Figures;
import dev.fuseline.runtime.FlinkHandle;
import dev.fuseline.runtime.FlinkResult;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.job.Failures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.client.JobCancellationException;
import org.apache.flink.util.SerializedThrowable;
import org.jspecify.annotations.Nullable;

/** Follows a submitted job through Flink's client. */
public final class FollowedJob implements FlinkHandle {
    private static final long STATUS_SECONDS = 2;
    private static final long RETRY_NANOS = 200_000_000;
    private static final int STOP_ATTEMPTS = 5;

    private final Launch launch;
    private final JobClient client;
    private final Runnable cleanUp;
    private final long startedAt = System.nanoTime();
    private final CompletableFuture<JobExecutionResult> end;
    private final AtomicBoolean cleanedUp = new AtomicBoolean();

    /** {@code cleanUp} runs once, when the job is seen to have ended. */
    public FollowedJob(Launch launch, JobClient client, Runnable cleanUp) {
        this.launch = launch;
        this.client = client;
        this.cleanUp = cleanUp;
        this.end = client.getJobExecutionResult();
    }

    @Override
    public FlinkResult await() {
        boolean complete = false;
        try {
            Map<String, Object> totals = follow().getAllAccumulatorResults();
            complete = totals.containsKey(Figures.CLOSED);
            return result(complete ? JobState.FINISHED : JobState.STOPPED, totals);
        } catch (ExecutionException e) {
            List<Throwable> causes = causes(e);
            if (causes.stream().anyMatch(JobCancellationException.class::isInstance)) {
                return result(JobState.CANCELLED, Map.of());
            }
            JobFailedException failure = explain(causes);
            if (Failures.isClosedOutput(failure)) {
                return result(JobState.CANCELLED, Map.of());
            }
            throw failure;
        } finally {
            if (end.isDone() && !cleanedUp.getAndSet(true)) {
                if (!complete) {
                    launch.abandon();
                }
                cleanUp.run();
            }
        }
    }

    @Override
    public void stop() {
        if (launch.checkpointing()) {
            try {
                stopWithSavepoint(false);
            } catch (JobFailedException e) {
                launch.notice("No savepoint could be taken, so the job is cancelled. " + e.getMessage());
                cancel();
            }
        } else {
            launch.notice("A job without checkpoints is cancelled: its state and uncommitted output are not kept.");
            cancel();
        }
    }

    @Override
    public void drain() {
        if (!launch.checkpointing()) {
            throw new IllegalStateException("Flink drains a job through a savepoint: give it a checkpoint directory.");
        }
        stopWithSavepoint(true);
    }

    @Override
    public void cancel() {
        if (!end.isDone()) {
            // Flink refuses to cancel a job that has just ended, which is as good.
            client.cancel().handle((cancelled, refused) -> true).join();
        }
        awaitEnd();
    }

    // Flink refuses a savepoint until every task runs, as after a submission or a restart.
    private void stopWithSavepoint(boolean drain) {
        int failures = 0;
        while (!end.isDone()) {
            try {
                client.stopWithSavepoint(drain, launch.savepointDirectory(), SavepointFormatType.NATIVE)
                        .join();
                break;
            } catch (RuntimeException e) {
                boolean starting = causes(e).stream()
                        .anyMatch(cause -> String.valueOf(cause.getMessage()).contains("tasks are currently running"));
                if (!starting && status() == JobStatus.RUNNING && ++failures == STOP_ATTEMPTS) {
                    throw explain(causes(e));
                }
                LockSupport.parkNanos(RETRY_NANOS);
            }
        }
        awaitEnd();
    }

    private void awaitEnd() {
        end.handle((result, failure) -> true).join();
    }

    private JobExecutionResult follow() throws ExecutionException {
        boolean restarting = false;
        while (true) {
            try {
                return end.get(STATUS_SECONDS, TimeUnit.SECONDS);
            } catch (TimeoutException stillRunning) {
                boolean was = restarting;
                restarting = status() == JobStatus.RESTARTING;
                if (restarting && !was) {
                    launch.notice("A task failed and Flink is restarting the job; its dashboard shows why.");
                }
            } catch (InterruptedException e) {
                cancel();
                Thread.currentThread().interrupt();
            }
        }
    }

    private @Nullable JobStatus status() {
        try {
            return client.getJobStatus().join();
        } catch (RuntimeException unreachable) {
            return null;
        }
    }

    private FlinkResult result(JobState state, Map<String, Object> totals) {
        long read = (Long) totals.getOrDefault(Figures.READ, 0L);
        return new FlinkResult(
                state, Duration.ofNanos(System.nanoTime() - startedAt), read, Figures.totals(totals), false);
    }

    /** The failure as a subtask worded it, or else Flink's own reason. */
    static JobFailedException explain(List<Throwable> causes) {
        for (Throwable cause : causes) {
            if (cause instanceof JobFailedException worded) {
                return worded;
            }
        }
        return new JobFailedException(
                "Flink failed the job: " + causes.get(causes.size() - 1), causes.get(0), null, -1, false);
    }

    /** An exception and its causes, as they were thrown in whichever JVM. */
    static List<Throwable> causes(Throwable thrown) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable next = thrown; next != null; next = next.getCause()) {
            next = SerializedThrowable.get(next, FollowedJob.class.getClassLoader());
            causes.add(next);
        }
        return causes;
    }
}
