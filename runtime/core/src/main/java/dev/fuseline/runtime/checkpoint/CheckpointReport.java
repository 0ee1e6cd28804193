package dev.fuseline.runtime.checkpoint;

import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.sink.SinkPlan;
import dev.fuseline.runtime.source.SourcePlan;
import dev.fuseline.runtime.spi.StoredState.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Describes a checkpoint in words: its operators, entries, sizes, schemas and source positions. */
public final class CheckpointReport {
    private CheckpointReport() {}

    /**
     * Describes a checkpoint file, or the newest checkpoint in a directory. It takes no lock, so the job may be running.
     *
     * @throws JobRefusedException if there is no checkpoint, or it cannot be read
     */
    public static String of(Path path) {
        Path file = path;
        try {
            if (Files.isDirectory(path)) {
                List<CheckpointName> names = CheckpointName.list(path);
                if (names.isEmpty()) {
                    throw new JobRefusedException("There is no checkpoint in " + path + ".");
                }
                file = names.get(0).file();
            } else if (!Files.exists(path)) {
                throw new JobRefusedException("There is no checkpoint at " + path + ": it does not exist.");
            }
            return describe(CheckpointFile.read(file), file);
        } catch (DamagedCheckpointException e) {
            throw new JobRefusedException("The checkpoint " + file + " is damaged: " + e.getMessage() + ".");
        } catch (IOException e) {
            throw new JobRefusedException(
                    "The checkpoint " + file + " cannot be read: " + CheckpointDirectory.reason(e), e);
        }
    }

    private static String describe(Checkpoint checkpoint, Path file) throws IOException {
        StringBuilder text = new StringBuilder();
        String occasion = switch (checkpoint.occasion()) {
            case PERIODIC -> "while the job ran";
            case STOP -> "when the job was stopped";
            case END -> "at the end of the input";
        };
        text.append(String.format(
                Locale.ROOT,
                "Checkpoint %d of %s, taken %s %s\n%s, %,d bytes\n",
                checkpoint.id(),
                checkpoint.job(),
                Instant.ofEpochMilli(checkpoint.takenAt()),
                occasion,
                file,
                Files.size(file)));
        Map<String, List<StateCopy>> states = new LinkedHashMap<>();
        for (StateCopy copy : checkpoint.states()) {
            states.computeIfAbsent(copy.fullName(), name -> new ArrayList<>()).add(copy);
        }
        states.values().forEach(copies -> describeState(copies, text));
        return text.toString();
    }

    private static void describeState(List<StateCopy> copies, StringBuilder text) {
        StateCopy first = copies.get(0);
        long entries = copies.stream().mapToLong(StateCopy::entries).sum();
        text.append(String.format(
                Locale.ROOT,
                "\n%s: %,d %s%s, %,d bytes, parallelism %d\n",
                first.fullName(),
                entries,
                first.scope() == Scope.MOVABLE ? "" : Restore.words(first.scope()) + " ",
                entries == 1 ? "entry" : "entries",
                copies.stream().mapToLong(StateCopy::bytes).sum(),
                first.parallelism()));
        if (first.name().equals(SourcePlan.STATE_NAME)) {
            copies.forEach(copy -> describePositions(copy, text));
        } else if (!first.name().equals(SinkPlan.STATE_NAME)) {
            text.append("  each: ").append(first.schema()).append('\n');
        }
    }

    private static void describePositions(StateCopy copy, StringBuilder text) {
        for (StateCopy.Block block : copy.blocks()) {
            ByteReader in = new ByteReader(block.bytes());
            for (int left = block.entries(); left > 0; left--) {
                text.append("  ").append(SourcePlan.describeEntry(in)).append('\n');
            }
        }
    }
}
