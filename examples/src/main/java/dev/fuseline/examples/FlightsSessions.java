package dev.fuseline.examples;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Name;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Sum;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Output;
import java.nio.file.Path;
import java.time.Instant;

/** Session windows: each carrier's waves of departures, which an hour's silence ends. */
@Pipeline
public record FlightsSessions(
        @Param(help = "CSV of flights", defaultValue = FlightSource.SAMPLE)
        Path input,

        @Param(help = "the CSV file to write") Path output)
        implements FlightSource {

    public record Wave(
            String carrier,
            @Name("window_start") Instant start,
            @Name("window_end") Instant end,
            long flights,
            @Name("distance_sum") long distanceSum) {}

    @Transform(from = "flights")
    @KeyBy("carrier")
    @Window(gap = "60m")
    Wave waves(@Key String carrier, TimeWindow window, @Count long flights, @Sum("distance") long miles) {
        return new Wave(carrier, window.startTime(), window.endTime(), flights, miles);
    }

    @Sink
    Output<Wave> write() {
        return Csv.write(output);
    }
}
