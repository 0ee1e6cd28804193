package dev.fuseline.runtime.job;

import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.runtime.checkpoint.ProtocolProbe;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings of one launch. They are only ever changed on a copy that nothing else has seen yet. */
public final class Settings {
    LaunchParallelism parallelism = LaunchParallelism.cores();
    boolean slotSharing = true;

    @Nullable
    Path checkpointDirectory;

    @Nullable
    Duration checkpointInterval;

    int restarts = 3;
    boolean setsRestarts;
    long firstRestartDelayMillis = 500;
    List<String> dropState = List.of();
    boolean allowOlderCheckpoint;
    // 0 leaves it to the engine.
    int batchSize;

    @Nullable
    Consumer<String> listener;

    ProtocolProbe probe = ProtocolProbe.NONE;

    Settings() {}

    Settings copy() {
        Settings copy = new Settings();
        copy.parallelism = parallelism;
        copy.slotSharing = slotSharing;
        copy.checkpointDirectory = checkpointDirectory;
        copy.checkpointInterval = checkpointInterval;
        copy.restarts = restarts;
        copy.setsRestarts = setsRestarts;
        copy.firstRestartDelayMillis = firstRestartDelayMillis;
        copy.dropState = dropState;
        copy.allowOlderCheckpoint = allowOlderCheckpoint;
        copy.batchSize = batchSize;
        copy.listener = listener;
        copy.probe = probe;
        return copy;
    }

    public boolean slotSharing() {
        return slotSharing;
    }

    public @Nullable Path checkpointDirectory() {
        return checkpointDirectory;
    }

    public Duration checkpointInterval() {
        return checkpointInterval == null ? Duration.ofSeconds(10) : checkpointInterval;
    }

    public int restarts() {
        return restarts;
    }

    /** Whether the user chose the interval, which then overrides another engine's own setting. */
    public boolean setsCheckpointInterval() {
        return checkpointInterval != null;
    }

    /** Whether the user chose the limit, which then overrides another engine's own setting. */
    public boolean setsRestarts() {
        return setsRestarts;
    }

    public boolean allowsOlderCheckpoint() {
        return allowOlderCheckpoint;
    }

    public List<String> dropState() {
        return dropState;
    }

    /** The most rows in a batch, or 0 to leave it to the engine. */
    public int batchSize() {
        return batchSize;
    }

    /** Tells the user something that is neither a result nor a failure. */
    public void notice(String text) {
        if (listener == null) {
            System.err.println(text);
        } else {
            listener.accept(text);
        }
    }
}
