package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.Job;
import org.jspecify.annotations.Nullable;

/**
 * A command line with {@code --flink}, checked.
 *
 * @param program makes the job in any JVM
 * @param job the job in this JVM, with all the settings of the command line
 * @param address HOST:PORT of the cluster, or null for the environment that launched the job
 * @param taskManagers 0 if not given
 * @param slots 0 if not given
 */
public record FlinkLaunch(
        BoundProgram program, Job job, @Nullable String address, int taskManagers, int slots) {}
