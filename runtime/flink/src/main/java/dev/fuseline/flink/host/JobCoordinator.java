package dev.fuseline.flink.host;

import dev.fuseline.runtime.JobRefusedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.runtime.checkpoint.CheckpointCoordinator;
import org.apache.flink.runtime.operators.coordination.CoordinationRequest;
import org.apache.flink.runtime.operators.coordination.CoordinationRequestHandler;
import org.apache.flink.runtime.operators.coordination.CoordinationResponse;
import org.apache.flink.runtime.operators.coordination.OperatorCoordinator;
import org.apache.flink.runtime.operators.coordination.OperatorEvent;
import org.jspecify.annotations.Nullable;

/** Starts and ends a job as a whole, from the JobManager. Flink makes all calls on the job's main thread. */
final class JobCoordinator implements OperatorCoordinator, CoordinationRequestHandler {
    /*
     * Flink drops the state of a task that has finished, which would lose a source's positions and a sink's pieces. So
     * no Flink task ends before the whole job has:
     *
     * 1. Sources wait until every subtask is Opened, so a refused restore reads nothing.
     * 2. The end of the input travels in parcels. When every subtask is Finished, a checkpoint is triggered.
     * 3. A subtask commits that checkpoint and is then Committed. The last to say so completes the outputs.
     * 4. Once that one says Closed, the sources return, and Flink ends the job.
     *
     * Committed stays true through a failover, because the job restarts from that checkpoint or a later one. If the
     * subtask of step 3 fails, it comes back there and is given the duty again; no other ever is.
     *
     * Flink wants a coordinator for each source. Subtasks talk to the first's, and all of them store the job's id.
     */

    private final Context context;
    private final Shipment shipment;
    private final int subtasks;
    private final Set<Integer> opened = new HashSet<>();
    private final Set<Integer> finished = new HashSet<>();
    private final Map<Integer, Map<String, byte[]>> committed = new TreeMap<>();
    private final Map<Integer, long[]> progress = new HashMap<>();
    private @Nullable LaunchFolder folder;
    private int closer = -1;
    private boolean over;
    private boolean checkpointWanted;

    JobCoordinator(Context context, Shipment shipment, int subtasks) {
        this.context = context;
        this.shipment = shipment;
        this.subtasks = subtasks;
    }

    @Override
    public CompletableFuture<CoordinationResponse> handleCoordinationRequest(CoordinationRequest request) {
        try {
            return CompletableFuture.completedFuture(answer((Request) request).wrap());
        } catch (IOException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    private Answer answer(Request request) throws IOException {
        if (request instanceof Request.Opened report) {
            try {
                lockFolder();
            } catch (JobRefusedException e) {
                return new Answer(phase(), Map.of(), null, e.getMessage());
            }
            opened.add(report.subtask());
            progress.clear();
        } else if (request instanceof Request.Poll poll) {
            progress.putAll(poll.progress());
            return new Answer(phase(), poll.progress().isEmpty() ? Map.of() : progress, null, null);
        } else if (request instanceof Request.Finished report) {
            finished.add(report.subtask());
            if (finished.size() == subtasks) {
                triggerCheckpoint();
            }
        } else if (request instanceof Request.Committed report) {
            committed.put(report.subtask(), report.sinkStates());
            if (closer < 0 && committed.size() == subtasks) {
                closer = report.subtask();
            }
            if (closer == report.subtask() && !over) {
                return new Answer(phase(), Map.of(), statesBySink(), null);
            }
        } else if (request instanceof Request.Closed) {
            if (folder != null) {
                folder.markFinished();
            }
            over = true;
        } else if (!checkpointWanted) {
            checkpointWanted = true;
            triggerCheckpoint();
        }
        return new Answer(phase(), Map.of(), null, null);
    }

    private Answer.Phase phase() {
        if (over) {
            return Answer.Phase.OVER;
        }
        return opened.size() == subtasks ? Answer.Phase.RUNNING : Answer.Phase.STARTING;
    }

    // Not in start(), where an exception would take the JobManager down.
    private void lockFolder() throws IOException {
        String path = shipment.launchFolder();
        if (folder == null && path != null) {
            folder = LaunchFolder.lock(Path.of(path));
        }
    }

    private Map<String, List<byte[]>> statesBySink() {
        Map<String, List<byte[]>> states = new HashMap<>();
        for (Map<String, byte[]> ofSubtask : committed.values()) {
            ofSubtask.forEach((sink, state) ->
                    states.computeIfAbsent(sink, name -> new ArrayList<>()).add(state));
        }
        return states;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Should it fail, the next periodic checkpoint serves.
    private void triggerCheckpoint() {
        CheckpointCoordinator checkpoints = context.getCheckpointCoordinator();
        if (checkpoints != null && shipment.checkpointing()) {
            checkpoints.triggerCheckpoint(false);
        }
    }

    @Override
    public void checkpointCoordinator(long checkpoint, CompletableFuture<byte[]> state) {
        if (shipment.checkpointing()) {
            state.complete(shipment.jobId().getBytes(StandardCharsets.UTF_8));
        } else {
            state.completeExceptionally(new IllegalStateException("A job without checkpoints holds no output back, so a"
                    + " savepoint of it could not be resumed exactly. Launch it with --checkpoint-dir."));
        }
    }

    @Override
    public void notifyCheckpointComplete(long checkpoint) {
        checkpointWanted = false;
        try {
            if (folder != null) {
                folder.markCompleted(checkpoint);
            }
        } catch (IOException e) {
            context.failJob(e);
        }
    }

    @Override
    public void close() throws IOException {
        if (folder != null) {
            folder.close();
        }
    }

    @Override
    public void start() {}

    @Override
    public void resetToCheckpoint(long checkpoint, byte @Nullable [] state) {}

    @Override
    public void handleEventFromOperator(int subtask, int attempt, OperatorEvent event) {}

    @Override
    public void subtaskReset(int subtask, long checkpoint) {}

    @Override
    public void executionAttemptFailed(int subtask, int attempt, @Nullable Throwable reason) {}

    @Override
    public void executionAttemptReady(int subtask, int attempt, SubtaskGateway gateway) {}
}
