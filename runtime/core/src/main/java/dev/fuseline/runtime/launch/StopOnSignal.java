package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.Stoppable;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * The shutdown hook that turns SIGTERM and Ctrl-C into {@link Stoppable#stop}.
 *
 * <p>The JVM ends when this thread does, so it waits until the main thread has reported the job's end. Java gives a
 * hook no second signal, so a job that does not stop in time is cancelled.
 */
final class StopOnSignal extends Thread {
    private static final Duration PATIENCE_WITH_CHECKPOINTS = Duration.ofMinutes(2);
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration SILENCE = Duration.ofSeconds(1);

    private final Stoppable job;
    private final Messages messages;
    private final Duration patience;
    private final CountDownLatch reported = new CountDownLatch(1);

    // Written before the job is cancelled, and read by the main thread after its end.
    private volatile boolean cancelled;

    // Written by the main thread before it counts the latch down. A job that never ends has failed to stop.
    private volatile int exitStatus = Launcher.FAILURE;

    private StopOnSignal(Stoppable job, boolean checkpoints, Messages messages) {
        super("fuseline-signal");
        this.job = job;
        this.messages = messages;
        this.patience = checkpoints ? PATIENCE_WITH_CHECKPOINTS : PATIENCE;
    }

    static StopOnSignal install(Stoppable job, boolean checkpoints, Messages messages) {
        StopOnSignal hook = new StopOnSignal(job, checkpoints, messages);
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException signalCameFirst) {
            hook.cancelled = true;
            job.cancel();
        }
        return hook;
    }

    boolean hasCancelled() {
        return cancelled;
    }

    /** Called by the main thread once it has said how the job ended. */
    void release(int status) {
        exitStatus = status;
        reported.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(this);
        } catch (IllegalStateException hookIsRunning) {
            // It has just been let go.
        }
    }

    @Override
    public void run() {
        if (someoneCalledExit()) {
            return;
        }
        inBackground(job::stop);
        if (!isReportedWithin(SILENCE)) {
            messages.accept("Stopping. The job has " + Figures.time(patience.toNanos()) + " to finish what it read.");
            if (!isReportedWithin(patience)) {
                messages.accept("The job did not stop in time, so it is cancelled.");
                cancelled = true;
                inBackground(job::cancel);
                isReportedWithin(PATIENCE);
            }
        }
        if (exitStatus != Launcher.SUCCESS) {
            // The signal's own status would hide that the stop failed.
            Runtime.getRuntime().halt(exitStatus);
        }
    }

    private boolean isReportedWithin(Duration limit) {
        try {
            return reported.await(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private static void inBackground(Runnable blocking) {
        Thread thread = new Thread(blocking, "fuseline-stop");
        thread.setDaemon(true);
        thread.start();
    }

    /** A method that calls {@code System.exit} never returns, so its task could never stop. */
    private static boolean someoneCalledExit() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : stack) {
                if (frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit")) {
                    return true;
                }
            }
        }
        return false;
    }
}
