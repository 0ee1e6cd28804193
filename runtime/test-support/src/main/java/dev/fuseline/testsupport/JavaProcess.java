package dev.fuseline.testsupport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code main} in a JVM of its own, with the test's class path. Closing it kills it. */
public final class JavaProcess implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 120;

    private final Process process;
    private final Path out;
    private final Path err;

    private JavaProcess(Path folder, List<String> command, Map<String, String> environment) throws IOException {
        out = Files.createTempFile(folder, ".out", null);
        err = Files.createTempFile(folder, ".err", null);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        // The JVM would announce these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().putAll(environment);
        process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    /** The command that runs {@code main} in a JVM that believes it has three cores. */
    public static List<String> command(Class<?> main, String... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:ActiveProcessorCount=3",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                main.getName()));
        command.addAll(List.of(args));
        return command;
    }

    /** Starts {@code main} in {@code folder}, where hidden files keep what it prints. */
    public static JavaProcess start(Path folder, Class<?> main, String... args) throws IOException {
        return start(folder, command(main, args), Map.of());
    }

    public static JavaProcess start(Path folder, List<String> command, Map<String, String> environment)
            throws IOException {
        return new JavaProcess(folder, command, environment);
    }

    /** Sends a line to its standard input. */
    public JavaProcess type(String line) throws IOException {
        OutputStream in = process.getOutputStream();
        in.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        in.flush();
        return this;
    }

    public JavaProcess endInput() throws IOException {
        process.getOutputStream().close();
        return this;
    }

    /** Sends SIGTERM, and leaves its standard input open. */
    public JavaProcess terminate() {
        process.toHandle().destroy();
        return this;
    }

    /** Sends SIGKILL unless it ends within the time, and returns its exit status. */
    public int killAfter(long millis) throws InterruptedException {
        if (!process.waitFor(millis, TimeUnit.MILLISECONDS)) {
            process.destroyForcibly();
        }
        return process.waitFor();
    }

    /** Waits for its end, and fails the test unless it had this status. */
    public JavaProcess exitsWith(int status) throws IOException, InterruptedException {
        boolean ended = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
        if (!ended) {
            close();
        }
        assertTrue(ended, "It did not end:\n" + err());
        assertEquals(status, process.exitValue(), err());
        return this;
    }

    /** Waits until either of its streams holds a match of {@code regex}. */
    public Matcher prints(String regex) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            boolean mayPrintMore = process.isAlive() && System.nanoTime() < deadline;
            String printed = out() + err();
            Matcher matcher = Pattern.compile(regex).matcher(printed);
            if (matcher.find()) {
                return matcher;
            }
            assertTrue(mayPrintMore, "No match of " + regex + " in:\n" + printed);
            Thread.sleep(20);
        }
    }

    /** Its standard output so far. */
    public String out() throws IOException {
        return new String(Files.readAllBytes(out), StandardCharsets.UTF_8);
    }

    /** Its standard error so far. */
    public String err() throws IOException {
        return new String(Files.readAllBytes(err), StandardCharsets.UTF_8);
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
