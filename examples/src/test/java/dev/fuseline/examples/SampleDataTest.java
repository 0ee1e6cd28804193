package dev.fuseline.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.testsupport.Prerequisites;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every example runs as a process from the top of the checkout, on the data that it names by default. */
@Timeout(120)
class SampleDataTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    WordCount --input LICENSE | apache,6
                    WindowedWordCount         | Tally[minute=2024-03-04T09:00:00Z, word=red, count=2]
                    FraudDetection            | Alert[card=card-2,
                    OrderEnrichment           | Report[order=2, product=Lamp, brass, shippedAfter=null]
                    BroadcastRules            | sensor=boiler, measure=celsius, value=75.5], limit=70.0]
                    FlightsDaily --output     | UA,2024-03-04T00:00:00Z,2024-03-05T00:00:00Z,3,47,45,2,6
                    FlightsSliding --output   | JFK,2024-03-04T11:00:00Z,2024-03-04T14:00:00Z,2
                    FlightsSessions --output  | UA,2024-03-04T10:15:00Z,2024-03-04T11:40:00Z,2,2119
                    FlightsWeather --output   | EWR,2024-03-04T10:00:00Z,2,47
                    SlowQueries --output      | command,2024-03-04T08:00:00Z,2024-03-04T08:00:10Z,2,345,205
                    """)
    void runs(String commandLine, String expected, @TempDir Path folder) throws Exception {
        List<String> words = List.of(commandLine.split(" ", -1));
        Path result = folder.resolve("result");
        Path errors = folder.resolve("errors");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "dev.fuseline.examples." + words.get(0) + "Job"));
        command.addAll(words.subList(1, words.size()));
        ProcessBuilder process =
                new ProcessBuilder(command).directory(Prerequisites.root().toFile());
        if (commandLine.endsWith("--output")) {
            process.command().add(result.toString());
        } else {
            process.redirectOutput(result.toFile());
        }

        int status = process.redirectError(errors.toFile()).start().waitFor();

        assertEquals(0, status, Files.readString(errors));
        assertTrue(Files.readString(result).contains(expected), Files.readString(result));
    }
}
