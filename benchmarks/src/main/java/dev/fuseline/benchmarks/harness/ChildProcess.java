package dev.fuseline.benchmarks.harness;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A JVM that a run starts and waits for, to measure a whole process. */
public final class ChildProcess {
    /** The most resident memory that the process held. Only Linux tells. */
    public static final Measure PEAK_MEMORY = new Measure("peak memory", "MiB", false);

    private static final int MILLIS_BETWEEN_LOOKS = 3;

    private ChildProcess() {}

    /** Returns the class path that holds just these classes' jars or folders. */
    public static String classPathOf(Class<?>... classes) throws URISyntaxException {
        Set<String> entries = new LinkedHashSet<>();
        for (Class<?> type : classes) {
            entries.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        return String.join(File.pathSeparator, entries);
    }

    /**
     * Runs {@code java} with these arguments, reports its time and its {@link #PEAK_MEMORY}, and returns the file that
     * holds its standard output. Throws, quoting its standard error, if it fails.
     */
    public static Path run(Trial trial, List<String> arguments) throws IOException, InterruptedException {
        Path folder = trial.newFolder();
        Path out = folder.resolve("out");
        Path errors = folder.resolve("errors");
        List<String> command = new ArrayList<>(arguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(errors.toFile());

        Meter.start();
        Process process = builder.start();
        long peakKibibytes = 0;
        try {
            while (!process.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS)) {
                peakKibibytes = Math.max(peakKibibytes, peakKibibytes(process));
            }
        } finally {
            process.destroyForcibly();
        }
        Meter.finish(new Checksum());
        if (process.exitValue() != 0) {
            throw new IOException("The process exited with " + process.exitValue() + ": " + Files.readString(errors));
        }
        if (peakKibibytes > 0) {
            Meter.figure(PEAK_MEMORY, peakKibibytes / 1024.0);
        }
        return out;
    }

    private static long peakKibibytes(Process process) {
        try {
            for (String line : Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status"))) {
                if (line.startsWith("VmHWM:")) {
                    return Long.parseLong(line.replaceAll("\\D", ""));
                }
            }
            return 0;
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }
}
