package dev.fuseline.examples;

import dev.fuseline.EventTime;
import dev.fuseline.Source;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Input;
import java.nio.file.Path;

/** The source that the flight examples inherit. */
interface FlightSource {
    String SAMPLE = "examples/data/flights.csv";

    Path input();

    // A log in the order of actual departures is out of the order of scheduled ones by the longest delay.
    @Source
    @EventTime(value = "schedDep", maxDelay = "1d", late = EventTime.Late.FAIL)
    default Input<Flight> flights() {
        return Csv.read(input());
    }
}
