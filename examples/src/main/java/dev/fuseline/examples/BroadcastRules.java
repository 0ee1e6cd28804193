package dev.fuseline.examples;

import dev.fuseline.BroadcastState;
import dev.fuseline.EventTime;
import dev.fuseline.InTimeOrder;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Partition;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Transform;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Alerts when a sensor goes over a limit that a stream of rules keeps changing. Every subtask gets all the rules, and a
 * reading waits for those up to its own time, so it does not matter which stream arrives first.
 */
@Pipeline
public record BroadcastRules(
        @Param(help = "a folder with rules.csv and readings.csv", defaultValue = "examples/data")
        Path folder) {

    public record Rule(Instant since, String measure, double limit) {}

    public record Reading(Instant time, String sensor, String measure, double value) {}

    public record Alert(Reading reading, double limit) {}

    static class Rulebook {
        Map<String, TreeMap<Instant, Double>> limits = new HashMap<>();
    }

    static class Alarm {
        boolean raised;
    }

    @Source
    @EventTime(value = "since", maxDelay = "0s", late = EventTime.Late.FAIL)
    Input<Rule> rules() {
        return Csv.read(folder.resolve("rules.csv"));
    }

    @Source
    @EventTime(value = "time", maxDelay = "5s", late = EventTime.Late.FAIL)
    Input<Reading> readings() {
        return Csv.read(folder.resolve("readings.csv"));
    }

    @Transform(from = "rules")
    @Partition(Partition.Mode.BROADCAST)
    void check(Rule rule, @BroadcastState Rulebook rulebook) {
        rulebook.limits
                .computeIfAbsent(rule.measure(), measure -> new TreeMap<>())
                .put(rule.since(), rule.limit());
    }

    @Transform(from = "readings")
    @KeyBy("sensor")
    @InTimeOrder
    void check(Reading reading, @BroadcastState Rulebook rulebook, @State Alarm alarm, Consumer<Alert> out) {
        TreeMap<Instant, Double> limits = rulebook.limits.get(reading.measure());
        Map.Entry<Instant, Double> inForce = limits == null ? null : limits.floorEntry(reading.time());
        double limit = inForce == null ? Double.POSITIVE_INFINITY : inForce.getValue();
        if (reading.value() > limit && !alarm.raised) {
            out.accept(new Alert(reading, limit));
        }
        alarm.raised = reading.value() > limit;
    }

    @Sink
    Output<Alert> alerts() {
        return Outputs.print();
    }
}
