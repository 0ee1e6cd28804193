package dev.fuseline.examples;

import static dev.fuseline.testsupport.ExpectedResults.assertMatches;
import static dev.fuseline.testsupport.ExpectedResults.data;

import dev.fuseline.flink.LocalFlink;
import dev.fuseline.runtime.Job;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples give the expected results of the public test data on Flink. */
class OnFlinkTest {
    private static LocalFlink flink;

    private final Path flights = data("flights/flights.csv");
    private Path output;

    @BeforeAll
    static void startCluster() {
        flink = LocalFlink.start(2, 2);
    }

    @AfterAll
    static void endCluster() {
        flink.close();
    }

    @BeforeEach
    void nameOutput(@TempDir Path folder) {
        output = folder.resolve("result.csv");
    }

    @Test
    void wordTotals() throws IOException {
        check("word-totals.csv", WordCountJob.of(() -> new WordCount(data("text/en"), output.toString())));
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
        check(
                "queries-10s-by-type.csv",
                SlowQueriesJob.of(() -> new SlowQueries(data("events/mongodb-queries.jsonl"), output)));
    }

    private void check(String expected, Job job) throws IOException {
        flink.submit(job.parallelism(3)).await();
        assertMatches(expected, output);
    }
}
