package dev.fuseline.benchmarks.harness;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** The repeated runs of one workload on one engine, and what they share: a size, running engines and a folder. */
public final class Trial {
    private final long records;
    private final int parallelism;
    private final Path scratch;
    private final Map<Class<?>, Object> shared = new LinkedHashMap<>();

    public Trial(long records, int parallelism) throws IOException {
        this.records = records;
        this.parallelism = parallelism;
        this.scratch = Files.createTempDirectory("fuseline-benchmark");
    }

    /** Returns how many records a run reads. Tests ask for a few thousand. */
    public long records() {
        return records;
    }

    public int parallelism() {
        return parallelism;
    }

    /** Returns a folder that all runs share and that is deleted after the last. */
    public Path scratch() {
        return scratch;
    }

    /** Returns a new empty folder inside {@link #scratch}. */
    public Path newFolder() throws IOException {
        return Files.createTempDirectory(scratch, "run");
    }

    /**
     * Returns the one object of this type, such as a cluster or a prepared file, making it on the first call. If it is
     * {@link AutoCloseable}, it is closed after the last run.
     */
    public <T> T shared(Class<T> type, Callable<T> maker) throws Exception {
        Object known = shared.get(type);
        if (known == null) {
            known = maker.call();
            shared.put(type, known);
        }
        return type.cast(known);
    }

    /** Runs the contender once. */
    public Outcome run(Contender contender) throws Exception {
        long allocatedBefore = Heap.allocatedBytes();
        long cpuBefore = cpuNanos();
        Meter.reset();
        contender.run(this);
        return Meter.outcome(records, cpuNanos() - cpuBefore, Heap.allocatedBytes() - allocatedBefore);
    }

    private static long cpuNanos() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
    }

    /** Closes what is shared, the newest first, and deletes the folder. */
    public void end() throws Exception {
        List<Object> resources = new ArrayList<>(shared.values());
        Collections.reverse(resources);
        for (Object resource : resources) {
            if (resource instanceof AutoCloseable closeable) {
                closeable.close();
            }
        }
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
