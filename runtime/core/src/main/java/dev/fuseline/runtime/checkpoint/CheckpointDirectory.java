package dev.fuseline.runtime.checkpoint;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.checkpoint.ProtocolProbe.Step;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The directory in which one job keeps its checkpoints, locked against any other. One thread uses it. */
public final class CheckpointDirectory implements Closeable {
    /** The folder in which jobs that run on Flink keep their checkpoints. */
    public static final String FLINK = "flink";

    private static final int KEPT = 2;
    private static final String UNPUBLISHED = ".unpublished";
    private static final String JOB_ID = "job-id";

    /**
     * The checkpoint to resume from.
     *
     * @param finished whether its job ended and made all its commits
     */
    public record Newest(Checkpoint checkpoint, boolean finished) {}

    private final Path path;
    private final DirectoryLock lock;
    private final ProtocolProbe probe;

    private CheckpointDirectory(Path path, DirectoryLock lock, ProtocolProbe probe) {
        this.path = path;
        this.lock = lock;
        this.probe = probe;
    }

    /** Creates the directory if need be, and locks it. */
    public static CheckpointDirectory open(Path path, ProtocolProbe probe) throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new JobRefusedException("The checkpoint directory " + path + " is a file. Name a directory.");
        }
        Files.createDirectories(path);
        DirectoryLock lock = DirectoryLock.tryAcquire(path);
        if (lock == null) {
            throw new JobRefusedException("Another job is using the checkpoint directory " + path
                    + ". Stop that job, or give this one a directory of its own.");
        }
        return new CheckpointDirectory(path, lock, probe);
    }

    /**
     * Reads the newest checkpoint, or returns null if there is none.
     *
     * @param allowOlder whether to pass over damaged checkpoints, with a notice, instead of refusing
     */
    public @Nullable Newest newest(boolean allowOlder, Consumer<String> notices) throws IOException {
        if (Files.isDirectory(path.resolve(FLINK))) {
            throw new JobRefusedException("The checkpoint directory " + path + " belongs to a job that ran on Flink."
                    + " Add --flink, or name another directory.");
        }
        List<CheckpointName> names = CheckpointName.list(path);
        for (int i = 0; i < names.size(); i++) {
            CheckpointName name = names.get(i);
            try {
                return new Newest(CheckpointFile.read(name.file()), name.finished());
            } catch (DamagedCheckpointException e) {
                String damage = "The checkpoint " + name.file() + " is damaged: " + e.getMessage() + ".";
                if (i + 1 == names.size()) {
                    throw new JobRefusedException(damage + " There is no older one. Put back a copy of it, or empty"
                            + " the directory to start the job afresh.");
                }
                String risk = "checkpoint " + names.get(i + 1).id()
                        + "; output that was committed after that one may be written again.";
                if (!allowOlder) {
                    throw new JobRefusedException(
                            damage + " Put back a copy of it, or pass --allow-older-checkpoint to resume from " + risk);
                }
                notices.accept(damage + " Falling back to " + risk);
            } catch (IOException e) {
                throw new JobRefusedException("The checkpoint " + name.file() + " cannot be read: " + reason(e), e);
            }
        }
        return null;
    }

    /** A number that no checkpoint in the directory has, damaged or not. */
    public long nextId() throws IOException {
        List<CheckpointName> names = CheckpointName.list(path);
        return names.isEmpty() ? 1 : names.get(0).id() + 1;
    }

    /**
     * The identity of a job that has no checkpoint yet: that of an earlier launch that crashed, whose outputs must
     * recognise what they left behind, or else {@code fresh}.
     */
    public String firstJobId(String fresh) throws IOException {
        Path file = path.resolve(JOB_ID);
        if (Files.exists(file)) {
            return Files.readString(file).strip();
        }
        Path temporary = Files.writeString(path.resolve(UNPUBLISHED), fresh + "\n");
        try (FileChannel channel = FileChannel.open(temporary, WRITE)) {
            channel.force(true);
        }
        Files.move(temporary, file, ATOMIC_MOVE);
        syncDirectory();
        return fresh;
    }

    /** Makes a checkpoint durable, then visible, and then deletes old ones. After a failure it may be visible or not. */
    public void publish(Checkpoint checkpoint) throws IOException {
        long id = checkpoint.id();
        Path temporary = path.resolve(UNPUBLISHED);
        try {
            try (FileChannel channel = FileChannel.open(temporary, CREATE, TRUNCATE_EXISTING, WRITE)) {
                CheckpointFile.write(checkpoint, Channels.newOutputStream(channel), probe);
                probe.before(Step.SYNC, id);
                channel.force(true);
            }
            probe.before(Step.PUBLISH, id);
            Files.move(temporary, fileOf(path, id), ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
        probe.before(Step.SYNC_DIRECTORY, id);
        syncDirectory();
        probe.before(Step.PRUNE, id);
        prune();
    }

    /** Records that the job of this checkpoint has made all its commits. */
    public void markFinished(long id) throws IOException {
        probe.before(Step.MARK_FINISHED, id);
        Files.move(fileOf(path, id), CheckpointName.file(path, id, true), ATOMIC_MOVE);
        syncDirectory();
    }

    /** Makes the names in the directory durable. Nothing may be committed on the strength of one before this. */
    public void syncDirectory() throws IOException {
        // Windows cannot open a directory, and its file system journals a rename.
        if (!System.getProperty("os.name").startsWith("Windows")) {
            try (FileChannel channel = FileChannel.open(path, READ)) {
                channel.force(true);
            }
        }
    }

    /** The file that a checkpoint has, or will have. */
    public static Path fileOf(Path directory, long id) {
        return CheckpointName.file(directory, id, false);
    }

    /** What went wrong with a file, in words. The message of many a file exception is only the path. */
    public static String reason(IOException e) {
        boolean plain = e.getClass() == IOException.class && e.getMessage() != null;
        return plain ? String.valueOf(e.getMessage()) : e.getClass().getSimpleName() + ": " + e.getMessage();
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private void prune() throws IOException {
        // The checkpoints now carry the identity. Whoever deletes them wants a fresh job, with a fresh one.
        Files.deleteIfExists(path.resolve(JOB_ID));
        List<CheckpointName> names = CheckpointName.list(path);
        for (int i = KEPT; i < names.size(); i++) {
            Files.deleteIfExists(names.get(i).file());
        }
    }
}
