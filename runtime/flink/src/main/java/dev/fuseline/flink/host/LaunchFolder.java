package dev.fuseline.flink.host;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.fuseline.runtime.checkpoint.CheckpointDirectory;
import dev.fuseline.runtime.checkpoint.ProtocolProbe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.util.FileUtils;

/**
 * One launch's part of a checkpoint directory, {@code DIR/flink/N}. Flink writes its checkpoints there. Beside them
 * stands the number of the last, because Flink deletes them all when it stops a job with a savepoint elsewhere.
 */
public final class LaunchFolder implements AutoCloseable {
    private static final String COMPLETED = "completed";
    private static final String FINISHED = "finished";

    private final Path path;
    private final CheckpointDirectory lock;
    private boolean pruned;

    private LaunchFolder(Path path, CheckpointDirectory lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Keeps other jobs out of the whole checkpoint directory. */
    static LaunchFolder lock(Path path) throws IOException {
        return new LaunchFolder(path, CheckpointDirectory.open(directoryOf(path), ProtocolProbe.NONE));
    }

    /** The launches that a checkpoint directory knows of, the newest first. */
    public static List<Path> all(Path directory) throws IOException {
        Path parent = directory.resolve(CheckpointDirectory.FLINK);
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(parent)) {
            return entries.filter(entry -> String.valueOf(entry.getFileName()).matches("[0-9]{1,9}"))
                    .sorted(Comparator.comparingInt(LaunchFolder::number).reversed())
                    .toList();
        }
    }

    /** Makes the folder of a new launch. */
    public static Path create(Path directory) throws IOException {
        List<Path> earlier = all(directory);
        int number = earlier.isEmpty() ? 1 : number(earlier.get(0)) + 1;
        return Files.createDirectories(
                directory.resolve(CheckpointDirectory.FLINK).resolve(String.valueOf(number)));
    }

    public static boolean isFinished(Path launch) {
        return Files.exists(launch.resolve(FINISHED));
    }

    /** The last checkpoint that the launch is known to have completed; 0 if none. */
    public static long completed(Path launch) throws IOException {
        Path file = launch.resolve(COMPLETED);
        return Files.exists(file) ? Long.parseLong(Files.readString(file).strip()) : 0;
    }

    /** The first checkpoint of a launch stands alone, so earlier launches are deleted then. */
    void markCompleted(long checkpoint) throws IOException {
        Path draft = path.resolve(COMPLETED + ".new");
        Files.writeString(draft, checkpoint + "\n", CREATE, TRUNCATE_EXISTING, WRITE, DSYNC);
        Files.move(draft, path.resolve(COMPLETED), StandardCopyOption.ATOMIC_MOVE);
        if (!pruned) {
            pruned = true;
            for (Path launch : all(directoryOf(path))) {
                if (number(launch) < number(path)) {
                    FileUtils.deleteDirectory(launch.toFile());
                }
            }
        }
    }

    void markFinished() throws IOException {
        Files.writeString(path.resolve(FINISHED), "");
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private static Path directoryOf(Path launch) {
        return launch.resolve("../..").normalize();
    }

    private static int number(Path launch) {
        return Integer.parseInt(String.valueOf(launch.getFileName()));
    }
}
