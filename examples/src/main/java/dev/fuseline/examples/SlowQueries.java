package dev.fuseline.examples;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Max;
import dev.fuseline.Name;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.formats.Csv;
import dev.fuseline.formats.JsonLines;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.nio.file.Path;
import java.time.Instant;

/** Nested JSON: the slow queries in a MongoDB log, by type, every ten seconds. */
@Pipeline
public record SlowQueries(
        @Param(help = "the log, as JSON Lines", defaultValue = "examples/data/queries.jsonl")
        Path input,

        @Param(help = "the CSV file to write") Path output) {

    public record Entry(Time t, Query attr) {}

    public record Time(@Name("$date") Instant date) {}

    public record Query(String type, long durationMillis) {}

    public record Load(
            String type,
            @Name("window_start") Instant start,
            @Name("window_end") Instant end,
            long queries,
            @Name("duration_sum") long durationSum,
            @Name("duration_max") long durationMax) {}

    @Source
    @EventTime(value = "t.date", maxDelay = "5s", late = EventTime.Late.FAIL)
    Input<Entry> entries() {
        return JsonLines.read(input);
    }

    @Transform
    @KeyBy("attr.type")
    @Window(size = "10s")
    Load load(
            @Key String type,
            TimeWindow window,
            @Count long queries,
            @Sum("attr.durationMillis") long sum,
            @Max("attr.durationMillis") long max) {
        return new Load(type, window.startTime(), window.endTime(), queries, sum, max);
    }

    @Sink
    Output<Load> write() {
        return Csv.write(output);
    }
}
