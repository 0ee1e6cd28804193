package dev.fuseline.runtime.launch;

/** What {@code --flink} runs. {@code fuseline-flink} provides it as a service. */
public interface FlinkLauncher {
    /**
     * Runs the job on Flink, and returns when it has succeeded or, in a detached launch, has been submitted.
     *
     * @throws dev.fuseline.runtime.JobFailedException if the job fails or is refused
     */
    void run(FlinkLaunch launch);
}
