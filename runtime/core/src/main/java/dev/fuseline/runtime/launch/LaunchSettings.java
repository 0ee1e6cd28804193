package dev.fuseline.runtime.launch;

import dev.fuseline.plan.Explain;
import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.plan.OptionText;
import dev.fuseline.plan.ParallelismOrigin;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The checked values of the options that every job has. */
final class LaunchSettings {
    /** The value of a number that was not given. */
    static final int ABSENT = 0;

    private static final int MAX_TASK_MANAGERS = 1024;
    private static final int MAX_SLOTS = 4096;

    final Explain.@Nullable Format explain;
    final @Nullable Path describeCheckpoint;
    final LaunchParallelism parallelism;
    final int taskManagers;
    final int slots;
    final boolean slotSharing;
    final long memory;
    final @Nullable Path checkpointDirectory;
    final @Nullable Duration checkpointInterval;
    final @Nullable Integer restarts;
    final List<String> dropState = new ArrayList<>();
    final boolean allowOlderCheckpoint;
    final @Nullable Endpoint web;
    final @Nullable Endpoint flink;

    private final Map<String, Setting> given;

    LaunchSettings(Map<String, Setting> given) {
        this.given = given;
        explain = format(get(Option.EXPLAIN));
        parallelism = parallelism(get(Option.PARALLELISM));
        taskManagers = count(Option.TASK_MANAGERS, MAX_TASK_MANAGERS);
        slots = count(Option.SLOTS, MAX_SLOTS);
        slotSharing = !flag(Option.NO_SLOT_SHARING);
        Setting size = get(Option.MEMORY);
        memory = size == null ? ABSENT : ValueParser.size(size);
        checkpointDirectory = path(Option.CHECKPOINT_DIR);
        describeCheckpoint = checkpointToDescribe(get(Option.DESCRIBE_CHECKPOINT));
        Setting interval = get(Option.CHECKPOINT_INTERVAL);
        checkpointInterval = interval == null ? null : ValueParser.positiveDuration(interval);
        Setting limit = get(Option.RESTARTS);
        restarts = limit == null ? null : ValueParser.count(limit, 0, Integer.MAX_VALUE);
        Setting dropped = get(Option.DROP_STATE);
        for (String names : dropped == null ? List.<String>of() : dropped.texts()) {
            dropState.addAll(OptionText.splitList(names));
        }
        allowOlderCheckpoint = flag(Option.ALLOW_OLDER_CHECKPOINT);
        web = endpoint(Option.WEB, false);
        flink = endpoint(Option.FLINK, true);
        refuseIdleOptions();
    }

    /** Whether the user chose the cluster's size, rather than leaving it to the job. */
    boolean sizesCluster() {
        return taskManagers != ABSENT || slots != ABSENT;
    }

    int taskManagersOrDefault() {
        return taskManagers == ABSENT ? 1 : taskManagers;
    }

    int slotsOrDefault() {
        return slots == ABSENT ? Runtime.getRuntime().availableProcessors() : slots;
    }

    /** An option that would do nothing misleads: its user believes in checkpoints, say, that nobody takes. */
    private void refuseIdleOptions() {
        if (flink != null) {
            refuse("has no effect with --flink, where Flink's own settings apply.", Option.MEMORY);
            if (web != null) {
                refuse("does not work with --flink, which has a dashboard of its own.", Option.WEB);
            }
        } else if (checkpointDirectory == null) {
            refuse(
                    "needs --checkpoint-dir.",
                    Option.CHECKPOINT_INTERVAL,
                    Option.RESTARTS,
                    Option.DROP_STATE,
                    Option.ALLOW_OLDER_CHECKPOINT);
        }
    }

    private void refuse(String why, Option... options) {
        for (Option option : options) {
            Setting setting = get(option);
            if (setting != null) {
                throw new UsageException(setting.place() + " " + why);
            }
        }
    }

    private @Nullable Setting get(Option option) {
        return given.get(option.key);
    }

    private int count(Option option, int most) {
        Setting setting = get(option);
        return setting == null ? ABSENT : ValueParser.count(setting, 1, most);
    }

    private boolean flag(Option option) {
        Setting setting = get(option);
        return setting != null && ValueParser.flag(setting);
    }

    private @Nullable Path path(Option option) {
        Setting setting = get(option);
        return setting == null ? null : ValueParser.path(setting);
    }

    private @Nullable Path checkpointToDescribe(@Nullable Setting setting) {
        if (setting == null) {
            return null;
        }
        if (setting.texts().isEmpty() && checkpointDirectory == null) {
            throw new UsageException(setting.place() + " needs a path, or --checkpoint-dir.");
        }
        return setting.texts().isEmpty() ? checkpointDirectory : ValueParser.path(setting);
    }

    private @Nullable Endpoint endpoint(Option option, boolean needsHost) {
        Setting setting = get(option);
        return setting == null ? null : Endpoint.parse(setting, needsHost);
    }

    private static LaunchParallelism parallelism(@Nullable Setting setting) {
        if (setting == null) {
            return LaunchParallelism.cores();
        }
        return new LaunchParallelism(
                ValueParser.count(setting, 1, LaunchParallelism.MAX),
                setting.configured() ? ParallelismOrigin.CONFIG : ParallelismOrigin.LAUNCH);
    }

    private static Explain.@Nullable Format format(@Nullable Setting setting) {
        if (setting == null) {
            return null;
        }
        for (Explain.Format format : Explain.Format.values()) {
            if (format.name().equalsIgnoreCase(setting.text("text"))) {
                return format;
            }
        }
        throw setting.refuse("text, json or mermaid", setting.text(""));
    }
}
