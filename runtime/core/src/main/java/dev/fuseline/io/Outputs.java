package dev.fuseline.io;

import dev.fuseline.runtime.sink.AtomicFileOutput;
import java.nio.file.Path;
import java.util.Objects;

/** The built-in outputs. Each writes a record's {@code toString()} and a line feed, in UTF-8. */
public final class Outputs {
    private Outputs() {}

    /**
     * Prints to standard output. Lines are buffered while records keep coming and appear at once when they stop, and
     * those of parallel subtasks never mix. A closed pipe ends the job. At least once after a crash.
     */
    public static <T> Output<T> print() {
        return new PrintOutput<>();
    }

    /**
     * Writes one file, which appears whole when the job ends, or not at all. It replaces an existing file, unless that
     * is one of the job's inputs. Parallel subtasks write their lines one subtask after another. A name that ends in
     * {@code .gz} is compressed. Exactly once.
     */
    public static <T> Output<T> lines(Path file) {
        return new AtomicFileOutput<>(Objects.requireNonNull(file, "file"), new LineEncoding<>());
    }

    /** As {@link #lines(Path)}. */
    public static <T> Output<T> lines(String file) {
        return lines(Path.of(file));
    }
}
