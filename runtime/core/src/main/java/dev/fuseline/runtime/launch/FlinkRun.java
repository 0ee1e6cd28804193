package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.FlinkHandle;
import dev.fuseline.runtime.FlinkResult;
import dev.fuseline.runtime.JobFailedException;

/** Follows a job on Flink to its end. */
final class FlinkRun {
    private FlinkRun() {}

    /** Returns the exit status. Flink's own client keeps its way with signals, which is to leave the job running. */
    static int follow(String name, FlinkHandle job, Messages messages) {
        StopOnSignal hook = isCalledByFlink() ? null : StopOnSignal.install(job, true, messages);
        int status = Launcher.FAILURE;
        try {
            FlinkResult result = job.await();
            if (!result.alreadyFinished()) {
                messages.accept(Summary.of(name, result));
            }
            status = Launcher.SUCCESS;
        } catch (JobFailedException e) {
            messages.failure(e);
        } finally {
            if (hook != null) {
                hook.release(status);
            }
        }
        return status;
    }

    /** Whether {@code main} runs inside {@code flink run} or a JobManager. */
    static boolean isCalledByFlink() {
        for (StackTraceElement frame : Thread.currentThread().getStackTrace()) {
            if (frame.getClassName().equals("org.apache.flink.client.program.PackagedProgram")) {
                return true;
            }
        }
        return false;
    }
}
