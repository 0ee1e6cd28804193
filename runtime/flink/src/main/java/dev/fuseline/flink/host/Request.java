package dev.fuseline.flink.host;

import java.util.Map;
import org.apache.flink.runtime.operators.coordination.CoordinationRequest;

/** What a subtask tells the {@link JobCoordinator}. A subtask is known by its number in the execution graph. */
sealed interface Request extends CoordinationRequest {
    /** It is restored and open. */
    record Opened(int subtask) implements Request {}

    /** Its input has ended, and it waits for the last checkpoint. */
    record Finished(int subtask) implements Request {}

    /** It has made its last commit, after which its sinks had these states. */
    record Committed(int subtask, Map<String, byte[]> sinkStates) implements Request {}

    /** It has completed the job's outputs. */
    record Closed() implements Request {}

    /** A source asks for the job's phase, and trades its progress in event time, if any, for the others'. */
    record Poll(Map<Integer, long[]> progress) implements Request {}

    record CheckpointWanted() implements Request {}
}
