package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Pipeline;
import dev.fuseline.SideTable;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import dev.fuseline.io.Rejected;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** Reads CSV, looks each row up in a side table, and writes a whole file and parts. */
@Pipeline
record FileToFile(Stage stage, Path folder) {
    record Order(int id, String country) {}

    record Country(String code, String name) {}

    record Line(String text) {}

    @SideTable("code")
    Input<Country> countries() {
        return Csv.read(folder.resolve("countries.csv"));
    }

    @Source
    Input<Order> orders() {
        return Csv.read(folder.resolve("orders"));
    }

    @Transform
    String named(Order order, Map<String, Country> countries) {
        return row(
                order.id(),
                Objects.requireNonNull(countries.get(order.country())).name());
    }

    @Transform(from = "orders.rejected")
    String unreadable(Rejected rejected) {
        return row("line", rejected.line(), rejected.text());
    }

    @Source
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform
    String ids(Event event) {
        return row("event", event.id());
    }

    @Sink(from = {"named", "unreadable", "ids"})
    Output<String> whole() {
        return Outputs.lines(folder.resolve("whole.txt"));
    }

    @Transform(from = {"named", "unreadable", "ids"})
    Line lines(String text) {
        return new Line(text);
    }

    @Sink
    Output<Line> parts() {
        return Csv.writeParts(folder.resolve("parts"));
    }

    @Sink(from = {"named", "unreadable", "ids"})
    Output<String> results() {
        return stage.results();
    }
}
