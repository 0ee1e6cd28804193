package dev.fuseline.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;

/**
 * The built-in inputs.
 *
 * <p>Those that read text take {@code \n}, {@code \r\n} and {@code \r} as the end of a line, and drop a byte-order
 * mark. A line that is not UTF-8, or is longer than {@link #MAX_LINE_BYTES}, is {@link Rejected}.
 */
public final class Inputs {
    /** The longest line, in bytes of UTF-8: 16 MiB. */
    public static final int MAX_LINE_BYTES = 16 << 20;

    private Inputs() {}

    /**
     * The lines of a file, of every file under a folder, or of the files that match a glob such as {@code logs/*.txt}.
     * A folder or a glob leaves out names that start with {@code .} or {@code _}. A file whose name ends in {@code .gz}
     * is decompressed.
     *
     * <p>Files are read in parallel, and so are the parts of a large one, unless {@code maxDelay} needs each read in
     * order. After a restart reading goes on where the checkpoint says; a file replaced or truncated since is refused.
     */
    public static Input<String> lines(Path path) {
        return lines(path, StandardCharsets.UTF_8);
    }

    /** As {@link #lines(Path)}. */
    public static Input<String> lines(String path) {
        return lines(Path.of(path));
    }

    /** As {@link #lines(Path)}, for files in another encoding. Each such file has one reader. */
    public static Input<String> lines(Path path, Charset charset) {
        return new LinesInput(Objects.requireNonNull(path, "path"), Objects.requireNonNull(charset, "charset"));
    }

    /**
     * The lines that a TCP server sends, until it closes the connection. One subtask connects, once. Unbounded, and
     * lines read since the last checkpoint are lost in a crash.
     */
    public static Input<String> socket(String host, int port) {
        if (port < 1 || port > 65535) {
            throw new ConnectorException("A port is a number from 1 to 65535, not " + port + ".");
        }
        return new SocketInput(Objects.requireNonNull(host, "host"), port);
    }

    /** The lines of standard input, read by one subtask. Lines read since the last checkpoint are lost in a crash. */
    public static Input<String> stdin() {
        return new StdinInput();
    }

    /**
     * The numbers from {@code from} up to but not including {@code to}: {@code range(1, 4)} gives 1, 2, 3. They are
     * read in parallel and unboxed; under {@code maxDelay} they are one sequence, with one reader.
     */
    public static Input<Long> range(long from, long to) {
        return new RangeInput(from, Math.max(from, to));
    }

    /**
     * What the application puts into a queue, taken by one subtask. Unbounded: end the job with {@code drain} or {@code
     * stop}, which take what the queue then holds. Records taken since the last checkpoint are lost in a crash.
     */
    public static <T> Input<T> queue(BlockingQueue<? extends T> queue) {
        return new QueueInput<>(Objects.requireNonNull(queue, "queue"));
    }
}
