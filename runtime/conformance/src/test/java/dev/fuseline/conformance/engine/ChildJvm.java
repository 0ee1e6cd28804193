package dev.fuseline.conformance.engine;

import static dev.fuseline.conformance.engine.Checks.until;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A JVM of a test's own, on the test's class path, whose output goes to a file. */
final class ChildJvm implements AutoCloseable {
    private final Process process;
    private final Path log;

    /** {@code wrapper} is a command that runs the rest of its arguments, or empty. */
    ChildJvm(List<String> wrapper, Path log, Class<?> main, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        this.log = log;
        this.process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    ChildJvm(Path log, Class<?> main, Object... arguments) throws IOException {
        this(List.of(), log, main, arguments);
    }

    String output() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits until it has printed {@code text} or has ended. */
    void awaitOutput(String text) {
        until("the process prints " + text, () -> !process.isAlive() || output().contains(text));
    }

    int exitStatus() {
        return process.onExit().join().exitValue();
    }

    /** Sends SIGTERM, and returns the exit status. */
    int terminate() {
        process.destroy();
        return exitStatus();
    }

    /** Sends SIGKILL unless it ends within the time, and returns the exit status. */
    int killAfter(long millis) throws InterruptedException {
        if (!process.waitFor(millis, TimeUnit.MILLISECONDS)) {
            process.destroyForcibly();
        }
        return exitStatus();
    }

    @Override
    public void close() {
        process.destroyForcibly();
        exitStatus();
    }
}
