package dev.fuseline.benchmarks.report;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Describes the hardware and the JDK of a run. */
final class Machine {
    private Machine() {}

    static String describe() throws IOException {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return String.format(
                Locale.ROOT,
                "%d cores (%s), %d GiB of memory, %s, %s %s.\n",
                Runtime.getRuntime().availableProcessors(),
                processor(),
                Math.round(memory / (double) (1 << 30)),
                System.getProperty("os.name"),
                System.getProperty("java.vm.name"),
                System.getProperty("java.version"));
    }

    private static String processor() throws IOException {
        Path facts = Path.of("/proc/cpuinfo");
        List<String> lines = Files.exists(facts) ? Files.readAllLines(facts) : List.of();
        return lines.stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
    }
}
