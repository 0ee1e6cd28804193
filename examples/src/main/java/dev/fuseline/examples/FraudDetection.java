package dev.fuseline.examples;

import dev.fuseline.EventTime;
import dev.fuseline.InTimeOrder;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.OnTimer;
import dev.fuseline.Param;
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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Thieves try a stolen card with a tiny payment. Alerts when a large one follows it within a minute. */
@Pipeline
public record FraudDetection(
        @Param(help = "CSV with time, card and cents", defaultValue = "examples/data/payments.csv")
        Path input) {
    private static final long TINY_CENTS = 1_00;
    private static final long LARGE_CENTS = 500_00;
    private static final long MINUTE = 60_000;

    public record Payment(Instant time, String card, long cents) {}

    public record Alert(String card, Payment trial, Payment large) {}

    static class Suspicion {
        @Nullable
        Payment trial;
    }

    @Source
    @EventTime(value = "time", maxDelay = "30s", late = EventTime.Late.FAIL)
    Input<Payment> payments() {
        return Csv.read(input);
    }

    @Transform
    @KeyBy("card")
    @InTimeOrder
    void detect(Payment payment, @State Suspicion suspicion, KeyContext key, Consumer<Alert> out) {
        Payment trial = suspicion.trial;
        if (payment.cents() < TINY_CENTS) {
            if (trial != null) {
                key.cancelEventTimer(expiry(trial));
            }
            suspicion.trial = payment;
            key.setEventTimer(expiry(payment));
        } else if (payment.cents() >= LARGE_CENTS && trial != null) {
            out.accept(new Alert(payment.card(), trial, payment));
        }
    }

    @OnTimer("detect")
    void forget(KeyContext key) {
        key.clearState();
    }

    @Sink
    Output<Alert> alerts() {
        return Outputs.print();
    }

    private static long expiry(Payment trial) {
        return trial.time().toEpochMilli() + MINUTE;
    }
}
