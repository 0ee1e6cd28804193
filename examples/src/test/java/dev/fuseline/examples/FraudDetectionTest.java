package dev.fuseline.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.examples.FraudDetection.Alert;
import dev.fuseline.examples.FraudDetection.Payment;
import dev.fuseline.testing.PipelineDriver;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class FraudDetectionTest {
    private final PipelineDriver driver = PipelineDriver.setup(
                    FraudDetectionJob.of(() -> new FraudDetection(Path.of("unread"))))
            .crashAfterEveryRecord()
            .start();

    @Test
    void alertsEvenIfTheLargePaymentArrivesFirst() {
        Payment trial = pay(10, "a", 50);
        Payment large = pay(25, "a", 749_00);

        driver.send("payments", large, trial, pay(26, "b", 900_00)).finish();

        assertEquals(List.of(new Alert("a", trial, large)), driver.output("alerts"));
    }

    @Test
    void forgetsATrialAfterAMinute() {
        driver.send("payments", pay(0, "a", 50)).advanceEventTime(60_000);
        assertEquals(0, driver.stateEntries("detect"));

        driver.send("payments", pay(61, "a", 749_00)).finish();
        assertEquals(List.of(), driver.output("alerts"));
    }

    @Test
    void aSecondTrialStartsTheMinuteAgain() {
        Payment trial = pay(50, "a", 20);
        Payment large = pay(100, "a", 749_00);

        driver.send("payments", pay(0, "a", 50), trial, large).finish();

        assertEquals(List.of(new Alert("a", trial, large)), driver.output("alerts"));
    }

    private static Payment pay(int second, String card, long cents) {
        return new Payment(Instant.ofEpochSecond(second), card, cents);
    }
}
