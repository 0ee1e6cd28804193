package dev.fuseline.examples;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Join;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Name;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.nio.file.Path;
import java.time.Instant;

/** An interval join: the flights that were due to leave within an hour after each observation of the weather. */
@Pipeline
public record FlightsWeather(
        @Param(help = "CSV of flights", defaultValue = FlightSource.SAMPLE)
        Path input,

        @Param(help = "CSV of observations", defaultValue = "examples/data/weather.csv")
        Path weather,

        @Param(help = "the CSV file to write") Path output)
        implements FlightSource {

    public record Observation(String origin, Instant timeHour) {}

    public record Pair(Observation observation, int depDelay) {}

    public record Hour(
            String origin,
            @Name("time_hour") Instant timeHour,
            long pairs,
            @Name("dep_delay_sum") long depDelaySum) {}

    // The file is sorted by airport, not by time. Without maxDelay no order is assumed, and nothing is late.
    @Source
    @EventTime("timeHour")
    Input<Observation> observations() {
        return Csv.read(weather);
    }

    @Transform
    @Within(lower = "-1h", upper = "0s")
    Pair pairs(
            @Join(from = "flights", key = "origin") Flight flight,
            @Join(from = "observations", key = "origin") Observation observation) {
        return new Pair(observation, flight.depDelay());
    }

    @Transform
    @KeyBy("observation")
    @Window(untilEnd = true)
    Hour hours(@Key Observation observation, @Count long pairs, @Sum("depDelay") long delay) {
        return new Hour(observation.origin(), observation.timeHour(), pairs, delay);
    }

    @Sink
    Output<Hour> write() {
        return Csv.write(output);
    }
}
