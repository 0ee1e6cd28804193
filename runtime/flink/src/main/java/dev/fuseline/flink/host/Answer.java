package dev.fuseline.flink.host;

import dev.fuseline.runtime.source.SourceGroup;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.runtime.operators.coordination.CoordinationResponse;
import org.apache.flink.streaming.api.operators.collect.CollectCoordinationResponse;
import org.apache.flink.util.InstantiationUtil;
import org.jspecify.annotations.Nullable;

/**
 * The {@link JobCoordinator}'s reply.
 *
 * @param progress that of the sources' subtasks, by their place in the {@link SourceGroup}
 * @param sinkStates every writer's last state, only for the subtask that is to complete the outputs
 * @param refusal why the job must not run, if so
 */
record Answer(
        Phase phase,
        Map<Integer, long[]> progress,
        @Nullable Map<String, List<byte[]>> sinkStates,
        @Nullable String refusal)
        implements Serializable {
    enum Phase {
        STARTING,
        RUNNING,
        OVER
    }

    // Flink's RPC cannot load the job's classes for a response, so it travels as bytes in one of Flink's own.
    CoordinationResponse wrap() throws IOException {
        DataOutputSerializer out = new DataOutputSerializer(512);
        BytePrimitiveArraySerializer.INSTANCE.serialize(InstantiationUtil.serializeObject(this), out);
        return new CollectCoordinationResponse("", 0, List.of(out.getCopyOfBuffer()));
    }

    static Answer unwrap(CoordinationResponse response) {
        try {
            List<byte[]> parts =
                    ((CollectCoordinationResponse) response).getResults(BytePrimitiveArraySerializer.INSTANCE);
            return InstantiationUtil.deserializeObject(parts.get(0), Answer.class.getClassLoader());
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("The job's coordinator gave an unreadable answer", e);
        }
    }
}
