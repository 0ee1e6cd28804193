package dev.fuseline.flink.launch;

import dev.fuseline.plan.StreamGraph;
import dev.fuseline.runtime.JobRefusedException;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.checkpoint.OperatorState;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.runtime.checkpoint.metadata.CheckpointMetadata;
import org.apache.flink.runtime.state.filesystem.AbstractFsCheckpointStorageAccess;
import org.apache.flink.runtime.state.memory.ByteStreamStateHandle;

/**
 * What a launch must know of a Flink savepoint or checkpoint.
 *
 * @param jobId what outputs know the job by
 * @param operators those that have state in it
 */
record Savepoint(String pointer, long id, String jobId, Set<String> operators) {
    static Savepoint read(String pointer) throws IOException {
        CheckpointMetadata metadata;
        try (InputStream in = AbstractFsCheckpointStorageAccess.resolveCheckpointPointer(pointer)
                .getMetadataHandle()
                .openInputStream()) {
            metadata = Checkpoints.loadCheckpointMetadata(
                    new DataInputStream(in), Savepoint.class.getClassLoader(), pointer);
        }
        String jobId = null;
        Set<String> operators = new TreeSet<>();
        for (OperatorState operator : metadata.getOperatorStates()) {
            ByteStreamStateHandle coordinator = operator.getCoordinatorState();
            if (coordinator != null) {
                jobId = new String(coordinator.getData(), StandardCharsets.UTF_8);
            }
            if (coordinator != null || operator.getStates().stream().anyMatch(OperatorSubtaskState::hasState)) {
                operators.add(operator.getOperatorUid()
                        .orElse(operator.getOperatorID().toString()));
            }
        }
        if (jobId == null || !jobId.matches("[A-Za-z0-9-]+")) {
            throw new JobRefusedException(pointer + " was not taken of a Fuseline job, so its state cannot be read.");
        }
        return new Savepoint(pointer, metadata.getCheckpointId(), jobId, operators);
    }

    /** Refuses to lose the state of an operator that is gone. The subtasks check the states of those that remain. */
    void checkClaimed(StreamGraph graph, List<String> dropped) {
        Set<String> gone = new TreeSet<>(operators);
        graph.nodes().forEach(node -> gone.remove(node.name()));
        dropped.forEach(gone::remove);
        if (!gone.isEmpty()) {
            throw new JobRefusedException("The job cannot resume from " + pointer + " without losing state: nothing in"
                    + " the pipeline claims that of " + String.join(", ", gone)
                    + ".\nUndo the change, or discard that state with --drop-state " + String.join(",", gone));
        }
    }
}
