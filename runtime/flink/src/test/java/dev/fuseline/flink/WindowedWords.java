package dev.fuseline.flink;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Metrics;
import dev.fuseline.Parallelism;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A windowed word count over numbered lines, of which it reads as many as a file allows. */
@Pipeline
record WindowedWords(@Param Path allowance, @Param Path output) {
    static final int LINES = 30_000;
    static final int LINES_PER_WINDOW = 1000;

    record Line(long time, String text) {}

    record Tally(long window, String word, long count) {}

    static final class Position {
        long next;
        long allowed;
    }

    static String text(long line) {
        return "a" + line % 7 + " b" + line % 31 + " c" + line * line % 101;
    }

    /** Lets a job read so many lines. */
    static void allow(Path folder, int lines) throws IOException {
        Path draft = Files.writeString(folder.resolve("allowance.new"), String.valueOf(lines));
        Files.move(draft, folder.resolve("allowance"), StandardCopyOption.ATOMIC_MOVE);
    }

    /** The rows of the windows that end with these lines or before, sorted. */
    static List<String> expected(int lines) {
        Map<String, Integer> counts = new HashMap<>();
        for (int line = 0; line < lines / LINES_PER_WINDOW * LINES_PER_WINDOW; line++) {
            for (String word : text(line).split(" ", -1)) {
                counts.merge(line / LINES_PER_WINDOW * LINES_PER_WINDOW + "," + word, 1, Integer::sum);
            }
        }
        return counts.entrySet().stream()
                .map(count -> count.getKey() + "," + count.getValue())
                .sorted()
                .toList();
    }

    /** The committed rows, sorted. */
    static List<String> committed(Path folder) throws IOException {
        List<String> rows = new ArrayList<>();
        String[] names = folder.resolve("parts").toFile().list((parts, name) -> !name.startsWith("."));
        for (String name : names == null ? new String[0] : names) {
            Files.readAllLines(folder.resolve("parts").resolve(name)).stream()
                    .skip(1)
                    .forEach(rows::add);
        }
        Collections.sort(rows);
        return rows;
    }

    @Source
    @Parallelism(1)
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean lines(Consumer<Line> out, @State Position position) throws IOException {
        if (position.next == position.allowed) {
            position.allowed = Long.parseLong(Files.readString(allowance));
        } else {
            out.accept(new Line(position.next, text(position.next)));
            position.next++;
        }
        return position.next < LINES;
    }

    @Transform
    void words(Line line, Consumer<String> out, Metrics metrics) {
        metrics.counter("split").increment();
        List.of(line.text().split(" ", -1)).forEach(out);
    }

    @Transform
    @KeyBy
    @Window(size = "1s")
    Tally counts(@Key String word, TimeWindow window, @Count long count) {
        return new Tally(window.start(), word, count);
    }

    @Sink
    Output<Tally> parts() {
        return Csv.writeParts(output);
    }
}
