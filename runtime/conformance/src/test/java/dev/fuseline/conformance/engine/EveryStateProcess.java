package dev.fuseline.conformance.engine;

import dev.fuseline.formats.JsonLines;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Outputs;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.checkpoint.ProtocolProbe;
import dev.fuseline.runtime.checkpoint.ProtocolProbe.Step;
import dev.fuseline.runtime.job.ConfiguredJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs {@link EveryState} from files to files in one folder, as a process that a test can kill. */
final class EveryStateProcess {
    static final int HALTED = 77;
    static final String STARTED = "exactly once|already finished";

    private static final int FILES = 4;

    private EveryStateProcess() {}

    /**
     * Takes the folder, the parallelism, the pause for each record in microseconds and, if the process is to halt, the
     * step of the protocol and the use of it at which it does.
     */
    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        Job job = EveryStateJob.of(() -> new EveryState(
                        Inputs.lines(folder.resolve("input")),
                        JsonLines.writeParts(folder.resolve("parts")),
                        Outputs.lines(folder.resolve("summary.txt")),
                        EveryStateRun::answer,
                        Integer.parseInt(args[2])))
                .parallelism(Integer.parseInt(args[1]))
                .checkpointDirectory(folder.resolve("checkpoints"))
                .checkpointInterval(Duration.ofMillis(20))
                .restarts(0);
        AtomicInteger uses = new AtomicInteger();
        ProtocolProbe halting = (step, checkpoint) -> {
            if (args.length > 3
                    && step == Step.valueOf(args[3])
                    && uses.incrementAndGet() == Integer.parseInt(args[4])) {
                Runtime.getRuntime().halt(HALTED);
            }
        };
        ConfiguredJob.from(job).probed(halting).run();
    }

    /** Writes the records that {@link EveryStateRun} has, in the same sequences. */
    static Path prepare(Path folder) throws IOException {
        Path input = Files.createDirectories(folder.resolve("input"));
        for (int file = 0; file < FILES; file++) {
            Files.write(
                    input.resolve(file + ".txt"),
                    IntStream.iterate(file, id -> id < EveryStateRun.RECORDS, id -> id + FILES)
                            .mapToObj(Integer::toString)
                            .toList());
        }
        return folder;
    }

    /** The rows that a reader of the outputs sees now. */
    static List<String> committed(Path folder) throws IOException {
        List<String> rows = new ArrayList<>();
        if (Files.exists(folder.resolve("summary.txt"))) {
            rows.addAll(Files.readAllLines(folder.resolve("summary.txt")));
        }
        try (Stream<Path> parts = Files.list(Files.createDirectories(folder.resolve("parts")))) {
            for (Path part : parts.toList()) {
                if (!part.getFileName().toString().startsWith(".")) {
                    Files.readAllLines(part).forEach(json -> rows.add(json.substring(1, json.length() - 1)));
                }
            }
        }
        return rows;
    }
}
