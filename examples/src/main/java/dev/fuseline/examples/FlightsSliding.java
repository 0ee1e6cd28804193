package dev.fuseline.examples;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Name;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Output;
import java.nio.file.Path;
import java.time.Instant;

/** Sliding windows: every hour, each airport's departures in the last three. */
@Pipeline
public record FlightsSliding(
        @Param(help = "CSV of flights", defaultValue = FlightSource.SAMPLE)
        Path input,

        @Param(help = "the CSV file to write") Path output)
        implements FlightSource {

    public record Traffic(
            String origin,
            @Name("window_start") Instant start,
            @Name("window_end") Instant end,
            long flights) {}

    @Transform(from = "flights")
    @KeyBy("origin")
    @Window(size = "3h", slide = "1h")
    Traffic traffic(@Key String origin, TimeWindow window, @Count long flights) {
        return new Traffic(origin, window.startTime(), window.endTime(), flights);
    }

    @Sink
    Output<Traffic> write() {
        return Csv.write(output);
    }
}
