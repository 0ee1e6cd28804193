package dev.fuseline.runtime.job;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.OutputClosedException;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.slots.MemoryExceededException;
import dev.fuseline.runtime.spi.OperatorFailure;
import org.jspecify.annotations.Nullable;

/** Words a failure for the user, and judges whether a restart could help. */
public final class Failures {
    private Failures() {}

    /** Explains what was thrown outside any subtask, as by a connector at the launch. */
    public static JobFailedException explain(Throwable thrown) {
        return thrown instanceof JobFailedException explained ? explained : explain(thrown, "", -1, 0);
    }

    /** Explains what a subtask threw. {@code task} names its vertex, for a failure that belongs to no operator. */
    public static JobFailedException explain(Throwable thrown, String task, int subtask, int parallelism) {
        Throwable cause = thrown;
        String operator = null;
        while (cause instanceof OperatorFailure failure && failure.getCause() != null) {
            operator = failure.operator();
            cause = failure.getCause();
        }
        if (cause instanceof MemoryExceededException memory) {
            operator = memory.operator();
        }
        boolean explained = cause instanceof ConnectorException || cause instanceof MemoryExceededException;
        JobFailedException failure = new JobFailedException(
                place(operator, task, subtask, parallelism) + ": " + (explained ? cause.getMessage() : reason(cause)),
                cause,
                operator,
                subtask,
                explained || cause instanceof OutOfMemoryError);
        for (Throwable later : thrown == cause ? new Throwable[0] : thrown.getSuppressed()) {
            failure.addSuppressed(later);
        }
        return failure;
    }

    /** Whether the reader of an output has gone, which ends a job without being its fault. */
    public static boolean isClosedOutput(JobFailedException failure) {
        return failure.getCause() instanceof OutputClosedException;
    }

    public static boolean mayPassOnRestart(JobFailedException failure) {
        Throwable cause = failure.getCause();
        return !(failure instanceof JobRefusedException
                || cause instanceof MemoryExceededException
                || cause instanceof VirtualMachineError
                || cause instanceof LinkageError);
    }

    private static String place(@Nullable String operator, String task, int subtask, int parallelism) {
        if (subtask < 0) {
            return operator == null ? "The job failed" : "Operator \"" + operator + "\" failed";
        }
        String who = operator == null ? "Task \"" + task : "Operator \"" + operator;
        return who + "\" failed in subtask " + subtask + " (parallelism " + parallelism + ")";
    }

    private static String reason(Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            return cause + ". The heap is " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB: raise it with java -Xmx, or keep less state.";
        }
        return cause.toString();
    }
}
