package dev.fuseline.benchmarks.hand;

import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The threads of a hand-written job, one for each task. */
public final class Tasks {
    /** What one subtask does. */
    @FunctionalInterface
    public interface Task {
        void run(int subtask) throws Exception;
    }

    private Tasks() {}

    /** Runs every task at the trial's parallelism, all at once. A failure interrupts the others. */
    public static void run(Trial trial, Task... tasks) throws InterruptedException, ExecutionException {
        int threads = tasks.length * trial.parallelism();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            CompletionService<Integer> ends = new ExecutorCompletionService<>(pool);
            for (Task task : tasks) {
                for (int index = 0; index < trial.parallelism(); index++) {
                    int subtask = index;
                    var unused = ends.submit(() -> {
                        Meter.start();
                        task.run(subtask);
                        return subtask;
                    });
                }
            }
            for (int ended = 0; ended < threads; ended++) {
                ends.take().get();
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
