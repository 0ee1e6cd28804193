package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.FlinkHandle;
import org.jspecify.annotations.Nullable;

/** What {@code --flink} runs. {@code fuseline-flink} provides it as a service. */
public interface FlinkLauncher {
    /**
     * Submits the job to Flink.
     *
     * @return null if there is nothing to follow, as in a detached launch
     * @throws dev.fuseline.runtime.JobFailedException if the job is refused
     */
    @Nullable
    FlinkHandle start(FlinkLaunch launch);
}
