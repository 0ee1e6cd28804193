package dev.fuseline.runtime.sink;

import dev.fuseline.io.Output;
import dev.fuseline.runtime.binding.RecordType;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The context of one writer, or of the launch. */
record OutputContext(
        String job,
        String jobId,
        String operator,
        RecordType<Object> type,
        int subtask,
        int parallelism,
        boolean checkpointing,
        @Nullable Predicate<Path> jobInputs,
        @Nullable Runnable checkpointRequest)
        implements Output.Context<Object> {

    OutputContext knowing(Predicate<Path> inputs) {
        return new OutputContext(job, jobId, operator, type, subtask, parallelism, checkpointing, inputs, null);
    }

    OutputContext ofWriter(int index, Runnable request) {
        return new OutputContext(job, jobId, operator, type, index, parallelism, checkpointing, jobInputs, request);
    }

    @Override
    public boolean isJobInput(Path file) {
        return jobInputs != null && jobInputs.test(file);
    }

    @Override
    public void requestCheckpoint() {
        if (checkpointing && checkpointRequest != null) {
            checkpointRequest.run();
        }
    }
}
