package dev.fuseline.conformance.behaviour;

import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.Stoppable;

/** An engine under test. It honours the job's parallelism, checkpoint directory and interval, and restart limit. */
public interface Engine {
    /** Starts a job in this JVM, so that its pipeline may share objects with the test. */
    Running start(Job job);

    /**
     * A started job.
     *
     * @param awaiter waits for its end, and throws a {@link JobFailedException} if it failed or was refused
     */
    record Running(Stoppable job, Runnable awaiter) {
        void await() {
            awaiter.run();
        }

        void stop() {
            job.stop();
        }

        void drain() {
            job.drain();
        }

        void cancel() {
            job.cancel();
        }
    }
}
