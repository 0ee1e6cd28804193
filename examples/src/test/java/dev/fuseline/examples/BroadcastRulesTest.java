package dev.fuseline.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.examples.BroadcastRules.Alert;
import dev.fuseline.examples.BroadcastRules.Reading;
import dev.fuseline.examples.BroadcastRules.Rule;
import dev.fuseline.testing.PipelineDriver;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BroadcastRulesTest {
    private final PipelineDriver driver =
            PipelineDriver.of(BroadcastRulesJob.of(() -> new BroadcastRules(Path.of("unread"))));

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void judgesAReadingByTheRuleOfItsTimeWhicheverArrivesFirst(boolean rulesFirst) {
        Runnable rules = () -> driver.send("rules", limit(0, 80), limit(20, 70));
        Runnable readings = () -> driver.send("readings", read(10, "boiler", 75), read(30, "boiler", 75));

        (rulesFirst ? rules : readings).run();
        driver.crashAndRestore(3);
        (rulesFirst ? readings : rules).run();

        assertEquals(
                List.of(new Alert(read(30, "boiler", 75), 70)), driver.finish().output("alerts"));
    }

    @Test
    void alertsOnceForEachSensorUntilItRecovers() {
        driver.send("rules", limit(0, 70))
                .send(
                        "readings",
                        read(1, "a", 71),
                        read(2, "a", 72),
                        read(2, "b", 73),
                        read(3, "a", 60),
                        read(4, "a", 74))
                .finish();

        List<Alert> alerts = driver.output("alerts");
        assertEquals(
                List.of(71.0, 73.0, 74.0),
                alerts.stream().map(alert -> alert.reading().value()).sorted().toList());
    }

    private static Rule limit(int second, double limit) {
        return new Rule(Instant.ofEpochSecond(second), "celsius", limit);
    }

    private static Reading read(int second, String sensor, double value) {
        return new Reading(Instant.ofEpochSecond(second), sensor, "celsius", value);
    }
}
