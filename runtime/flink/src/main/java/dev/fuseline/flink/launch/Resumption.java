package dev.fuseline.flink.launch;

import dev.fuseline.flink.host.LaunchFolder;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.checkpoint.CheckpointDirectory;
import dev.fuseline.runtime.checkpoint.ProtocolProbe;
import dev.fuseline.runtime.job.Settings;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.jspecify.annotations.Nullable;

/**
 * Where a launch starts from.
 *
 * @param from null for a fresh start
 * @param folder this launch's part of the checkpoint directory, if the job has one
 */
record Resumption(
        @Nullable Savepoint from, String jobId, @Nullable Path folder) {
    // Flink reports a job's end a moment before its coordinator lets go of the directory.
    private static final long LOCK_PATIENCE_NANOS = 5_000_000_000L;
    private static final int METADATA_DEPTH = 3;

    /**
     * Takes the savepoint that Flink's settings name, or else the newest in the checkpoint directory.
     *
     * @return null if the directory holds a job that has finished
     */
    static @Nullable Resumption find(Settings job, Configuration given) {
        String named = given.get(StateRecoveryOptions.SAVEPOINT_PATH);
        Savepoint from = named == null ? null : readNamed(named);
        String fresh = UUID.randomUUID().toString().substring(0, 13);
        Path directory = job.checkpointDirectory();
        if (directory == null) {
            return new Resumption(from, from == null ? fresh : from.jobId(), null);
        }
        try (CheckpointDirectory locked = lock(directory)) {
            if (locked.nextId() > 1) {
                throw new JobRefusedException("The checkpoint directory " + directory + " holds checkpoints of the"
                        + " embedded engine, which Flink cannot resume. Leave out --flink, or name another directory.");
            }
            for (Path launch : from == null ? LaunchFolder.all(directory) : List.<Path>of()) {
                if (LaunchFolder.isFinished(launch)) {
                    return null;
                }
                from = newestOf(launch, job);
                if (from != null) {
                    break;
                }
            }
            String jobId = from == null ? locked.firstJobId(fresh) : from.jobId();
            return new Resumption(from, jobId, LaunchFolder.create(directory.toRealPath()));
        } catch (IOException e) {
            throw new JobRefusedException(
                    "The checkpoint directory " + directory + " cannot be used: " + CheckpointDirectory.reason(e), e);
        }
    }

    private static Savepoint readNamed(String pointer) {
        try {
            return Savepoint.read(pointer);
        } catch (IOException e) {
            throw new JobRefusedException("The savepoint " + pointer + " cannot be read here: " + e.getMessage(), e);
        }
    }

    // Flink may still be deleting the superseded checkpoints of a job that has just ended, so any file may vanish.
    private static List<Path> metadataFiles(Path launch) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(launch, Set.of(), METADATA_DEPTH, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (file.endsWith("_metadata")) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
                return e instanceof NoSuchFileException ? FileVisitResult.CONTINUE : super.visitFileFailed(file, e);
            }
        });
        return files;
    }

    private static @Nullable Savepoint newestOf(Path launch, Settings job) throws IOException {
        Savepoint newest = null;
        String loss = null;
        for (Path file : metadataFiles(launch)) {
            try {
                Savepoint candidate =
                        Savepoint.read(String.valueOf(file.toAbsolutePath().getParent()));
                newest = newest == null || candidate.id() > newest.id() ? candidate : newest;
            } catch (IOException | RuntimeException e) {
                // If one that vanished was the newest, the check below says so.
                if (!Files.notExists(file)) {
                    loss = "The checkpoint " + file + " is damaged: " + e + ".";
                }
            }
        }
        long completed = LaunchFolder.completed(launch);
        if (loss == null && completed > (newest == null ? 0 : newest.id())) {
            loss = "Checkpoint " + completed + " is no longer in " + launch
                    + ". If the job was stopped with a savepoint elsewhere, name that with "
                    + StateRecoveryOptions.SAVEPOINT_PATH.key() + " or flink run -s.";
        }
        if (loss != null && !job.allowsOlderCheckpoint()) {
            throw new JobRefusedException(loss + " With --allow-older-checkpoint the job starts from what there is,"
                    + " and may write committed output again.");
        } else if (loss != null) {
            job.notice(loss + " Falling back: output that was committed since may be written again.");
        }
        return newest;
    }

    private static CheckpointDirectory lock(Path directory) throws IOException {
        long deadline = System.nanoTime() + LOCK_PATIENCE_NANOS;
        while (true) {
            try {
                return CheckpointDirectory.open(directory, ProtocolProbe.NONE);
            } catch (JobRefusedException e) {
                if (!Files.isDirectory(directory) || System.nanoTime() - deadline > 0) {
                    throw e;
                }
                LockSupport.parkNanos(20_000_000);
            }
        }
    }
}
