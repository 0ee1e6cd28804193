package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.LocalCluster;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs a job in this JVM and follows it to its end. */
final class LocalRun {
    private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(500);

    private final LaunchSettings settings;
    private final Messages messages;

    LocalRun(LaunchSettings settings, Messages messages) {
        this.settings = settings;
        this.messages = messages;
    }

    /** Returns the exit status. */
    int run(Job job, @Nullable WebLauncher web) {
        try (LocalCluster cluster = cluster()) {
            Runnable stopDashboard = startDashboard(web, cluster);
            try {
                boolean onTerminal = messages.startProgress();
                return follow(cluster.submit(job), onTerminal);
            } finally {
                messages.endProgress();
                if (stopDashboard != null) {
                    stopDashboard.run();
                }
            }
        }
    }

    private LocalCluster cluster() {
        boolean limited = settings.memory != LaunchSettings.ABSENT;
        if (!settings.sizesCluster()) {
            return limited ? LocalCluster.sizedToJob(settings.memory) : LocalCluster.sizedToJob();
        }
        int taskManagers = settings.taskManagersOrDefault();
        int slots = settings.slotsOrDefault();
        return limited ? LocalCluster.of(taskManagers, slots, settings.memory) : LocalCluster.of(taskManagers, slots);
    }

    private @Nullable Runnable startDashboard(@Nullable WebLauncher web, LocalCluster cluster) {
        if (web == null || settings.web == null) {
            return null;
        }
        try {
            return web.start(cluster, settings.web, messages.mask(), messages);
        } catch (IOException e) {
            throw new JobRefusedException(String.valueOf(e.getMessage()), e);
        }
    }

    private int follow(JobHandle job, boolean onTerminal) {
        StopOnSignal hook = StopOnSignal.install(job, settings.checkpointDirectory != null, messages);
        int status = Launcher.FAILURE;
        try {
            JobResult result = onTerminal ? awaitWithProgress(job) : job.await();
            if (result.state() == JobState.CANCELLED && !hook.hasCancelled()) {
                // Nothing else cancels the job of a main.
                messages.accept(result.status().name() + " ended early, because its output was closed.");
            } else if (!result.alreadyFinished()) {
                messages.accept(Summary.of(result.status()));
            }
            status = hook.hasCancelled() ? Launcher.FAILURE : Launcher.SUCCESS;
        } catch (JobFailedException e) {
            messages.failure(e);
        } finally {
            hook.release(status);
        }
        return status;
    }

    private JobResult awaitWithProgress(JobHandle job) {
        Progress progress = new Progress();
        while (true) {
            try {
                return job.await(PROGRESS_INTERVAL);
            } catch (TimeoutException stillRunning) {
                messages.progress(progress.line(job.status()));
            }
        }
    }
}
