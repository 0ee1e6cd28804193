package dev.fuseline.examples;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Max;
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

/** Tumbling windows: each carrier's flights and delays, day by day. */
@Pipeline
public record FlightsDaily(
        @Param(help = "CSV of flights", defaultValue = FlightSource.SAMPLE)
        Path input,

        @Param(help = "the CSV file to write") Path output)
        implements FlightSource {

    public record Day(
            String carrier,
            @Name("window_start") Instant start,
            @Name("window_end") Instant end,
            long flights,
            @Name("dep_delay_sum") long depDelaySum,
            @Name("dep_delay_max") int depDelayMax,
            @Name("arr_delay_count") long arrDelayCount,
            @Name("arr_delay_sum") long arrDelaySum) {}

    @Transform(from = "flights")
    @KeyBy("carrier")
    @Window(size = "1d")
    Day days(
            @Key String carrier,
            TimeWindow day,
            @Count long flights,
            @Sum("depDelay") long depSum,
            @Max("depDelay") int depMax,
            @Count("arrDelay") long arrCount,
            @Sum("arrDelay") long arrSum) {
        return new Day(carrier, day.startTime(), day.endTime(), flights, depSum, depMax, arrCount, arrSum);
    }

    @Sink
    Output<Day> write() {
        return Csv.write(output);
    }
}
