package dev.fuseline.examples;

import static dev.fuseline.testsupport.ExpectedResults.assertMatches;
import static dev.fuseline.testsupport.ExpectedResults.data;

import dev.fuseline.runtime.Job;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass(name = "parallelism {0}")
@ValueSource(ints = {1, 2, 5})
class PublicDataTest {
    @Parameter
    int parallelism;

    private Path flights;
    private Path output;

    @BeforeEach
    void nameFiles(@TempDir Path folder) {
        flights = data("flights/flights.csv");
        output = folder.resolve("result.csv");
    }

    @Test
    void tumblingWindows() throws IOException {
        check("flights-daily-by-carrier.csv", FlightsDailyJob.of(() -> new FlightsDaily(flights, output)));
    }

    @Test
    void slidingWindows() throws IOException {
        check("flights-sliding-by-origin.csv", FlightsSlidingJob.of(() -> new FlightsSliding(flights, output)));
    }

    @Test
    void sessionWindows() throws IOException {
        check("flights-gap-windows-by-carrier.csv", FlightsSessionsJob.of(() -> new FlightsSessions(flights, output)));
    }

    @Test
    void intervalJoin() throws IOException {
        Path weather = data("flights/weather.csv");
        check(
                "flights-weather-interval-join.csv",
                FlightsWeatherJob.of(() -> new FlightsWeather(flights, weather, output)));
    }

    @Test
    void nestedJson() throws IOException {
        Path log = data("events/mongodb-queries.jsonl");
        check("queries-10s-by-type.csv", SlowQueriesJob.of(() -> new SlowQueries(log, output)));
    }

    private void check(String expected, Job job) throws IOException {
        job.parallelism(parallelism).run();
        assertMatches(expected, output);
    }
}
