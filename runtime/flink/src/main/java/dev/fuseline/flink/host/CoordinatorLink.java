package dev.fuseline.flink.host;

import dev.fuseline.plan.JobGraph;
import dev.fuseline.runtime.JobRefusedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.runtime.jobgraph.tasks.TaskOperatorEventGateway;
import org.apache.flink.streaming.api.graph.StreamGraphHasherV2;
import org.apache.flink.util.SerializedValue;

/** A subtask's line to the {@link JobCoordinator}. */
final class CoordinatorLink {
    private final TaskOperatorEventGateway gateway;
    private final OperatorID coordinator;

    CoordinatorLink(TaskOperatorEventGateway gateway, JobGraph graph) {
        this.gateway = gateway;
        String firstSource = graph.vertices().get(0).head().name();
        this.coordinator = new OperatorID(StreamGraphHasherV2.generateUserSpecifiedHash(firstSource));
    }

    CompletableFuture<Answer> send(Request request) {
        try {
            return gateway.sendRequestToCoordinator(coordinator, new SerializedValue<>(request))
                    .thenApply(Answer::unwrap);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for the answer, which Flink's RPC timeout bounds. */
    Answer ask(Request request) {
        Answer answer = send(request).join();
        if (answer.refusal() != null) {
            throw new JobRefusedException(answer.refusal());
        }
        return answer;
    }
}
