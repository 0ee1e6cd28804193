package dev.fuseline.runtime.checkpoint;

import java.io.IOException;

/** Is told of each step of the checkpoint protocol, so that a test can fail or halt the job exactly there. */
public interface ProtocolProbe {
    /** The probe of every job but a test's. */
    ProtocolProbe NONE = new ProtocolProbe() {
        @Override
        public void before(Step step, long checkpoint) {}
    };

    /** The steps, in order. docs/checkpoint-format.md says what a failure at each one leaves behind. */
    enum Step {
        /** The sources are asked for a barrier. */
        TRIGGER,
        /** A subtask's sinks prepare their commits. */
        PREPARE,
        /** A subtask copies its state. */
        COPY,
        /** One more state is appended to the temporary file. */
        WRITE,
        /** The temporary file is forced to disk. */
        SYNC,
        /** The file gets its final name. */
        PUBLISH,
        /** The directory is forced to disk. */
        SYNC_DIRECTORY,
        /** Old checkpoints are deleted. */
        PRUNE,
        /** A subtask's sinks commit. */
        COMMIT,
        /** The outputs of a finished job are put in place. */
        FINISH_OUTPUTS,
        /** The last checkpoint is marked as that of a finished job. */
        MARK_FINISHED
    }

    /** Called on the thread that is about to take the step. What it throws is the step's failure. */
    void before(Step step, long checkpoint) throws IOException;
}
