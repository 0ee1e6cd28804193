package dev.fuseline.flink.host;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a launch has decided, for every subtask and the coordinator.
 *
 * @param parallelism that of the operators which leave it to the launch
 * @param jobId what outputs know the job by
 * @param listings the splits of each source
 * @param inheritedCheckpoint the checkpoint that the launch resumes from, to which alone {@code dropState} applies;
 *     {@link #FRESH} if there is none
 * @param batchSize the most rows in a batch, or 0 to choose
 * @param tickMillis how long a part-filled batch may wait
 * @param launchFolder this launch's part of {@code --checkpoint-dir}, if that was given
 */
public record Shipment(
        Blueprint blueprint,
        int parallelism,
        String jobId,
        Map<String, byte[]> listings,
        boolean checkpointing,
        long inheritedCheckpoint,
        List<String> dropState,
        int batchSize,
        long tickMillis,
        @Nullable String launchFolder)
        implements Serializable {
    public static final long FRESH = -1;
}
