package dev.fuseline.servers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A server in a temporary folder. Its command must end it abruptly as soon as its standard input closes. */
final class ServerProcess {
    static final String HOST = "127.0.0.1";

    private static final long START_SECONDS = 180;

    final Path folder;

    private final String name;
    private final Thread cleanUp = new Thread(this::remove);
    private @Nullable Process process; // guarded by this

    ServerProcess(String name) throws IOException {
        this.name = name;
        folder = Files.createTempDirectory("fuseline-" + name);
        Runtime.getRuntime().addShutdownHook(cleanUp);
    }

    /** Ports that differ and were free a moment ago. */
    static int[] freePorts(int count) throws IOException {
        if (count == 0) {
            return new int[0];
        }
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            int[] ports = Arrays.copyOf(freePorts(count - 1), count);
            ports[count - 1] = socket.getLocalPort();
            return ports;
        }
    }

    /** Runs a command to its end. */
    void run(List<String> command) throws IOException, InterruptedException {
        if (launch(command).waitFor() != 0) {
            throw failure(null);
        }
    }

    /** Starts the server, and returns once {@code probe} no longer throws. */
    void start(List<String> command, Callable<?> probe) throws IOException, InterruptedException {
        Process started = launch(command);
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(START_SECONDS);
        while (true) {
            try {
                probe.call();
                return;
            } catch (InterruptedException e) {
                throw e;
            } catch (Exception e) {
                if (started.waitFor(100, TimeUnit.MILLISECONDS) || System.nanoTime() - deadline > 0) {
                    throw failure(e);
                }
            }
        }
    }

    synchronized void kill() throws IOException {
        if (process != null) {
            process.getOutputStream().close();
            process.onExit().join();
            process = null;
        }
    }

    void close() {
        remove();
        try {
            Runtime.getRuntime().removeShutdownHook(cleanUp);
        } catch (IllegalStateException e) {
            // The JVM is shutting down already.
        }
    }

    private synchronized Process launch(List<String> command) throws IOException {
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        return process;
    }

    private IOException failure(@Nullable Exception cause) throws IOException {
        return new IOException(name + " did not start:\n" + Files.readString(folder.resolve("log")), cause);
    }

    private synchronized void remove() {
        try {
            kill();
            if (Files.exists(folder)) {
                try (Stream<Path> files = Files.walk(folder)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(file);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
