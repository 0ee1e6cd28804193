package dev.fuseline.conformance.launch;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import dev.fuseline.testsupport.JavaProcess;
import dev.fuseline.testsupport.Prerequisites;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The progress line, on a terminal that util-linux's {@code script} provides. */
class ProgressTest {
    private static final Path SCRIPT = Path.of("/usr/bin/script");
    private static final String ERASE_LINE = "\r\033[K";

    @Pipeline
    static class Minutes {
        record Tick(long time) {}

        @Source
        Input<String> lines() {
            return Inputs.stdin();
        }

        @Transform
        @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.DROP)
        Tick ticks(String line) {
            return new Tick(Instant.parse(line).toEpochMilli());
        }

        @Transform
        @Window(size = "1m")
        String minutes(@Count long ticks) {
            return ticks + " in the minute";
        }

        @Sink
        Output<String> print() {
            return Outputs.print();
        }
    }

    @Test
    void namesWhatHoldsTheWatermarkAndMakesWayForResults(@TempDir Path folder) throws Exception {
        Prerequisites.require(Files.exists(SCRIPT) && Files.exists(Path.of("/proc")), "util-linux's script is missing");
        String java = "'" + String.join("' '", JavaProcess.command(ProgressTest_MinutesJob.class)) + "'";
        List<String> onTerminal = List.of(SCRIPT.toString(), "-qefc", java, "/dev/null");

        try (JavaProcess job = JavaProcess.start(folder, onTerminal, Map.of("TERM", "xterm"))) {
            job.type("2030-01-01T00:00:30Z").type("2030-01-01T00:00:10Z");
            job.prints("Minutes: 2 records, 0/s, watermark 2030-01-01T00:00:30Z held by .*standard input.*, 1 late");

            job.type("2030-01-01T00:01:30Z").prints(Pattern.quote(ERASE_LINE + "1 in the minute\r\n"));

            job.endInput().exitsWith(0).prints("Minutes finished in .*\r\n  ticks: late records = 1");
        }
    }
}
