package dev.fuseline.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.examples.OrderEnrichment.Order;
import dev.fuseline.examples.OrderEnrichment.Product;
import dev.fuseline.examples.OrderEnrichment.Report;
import dev.fuseline.examples.OrderEnrichment.Shipment;
import dev.fuseline.testing.PipelineDriver;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrderEnrichmentTest {
    private final PipelineDriver driver = PipelineDriver.setup(
                    OrderEnrichmentJob.of(() -> new OrderEnrichment(Path.of("unread"))))
            .sideTable("products", List.of(new Product("K-1", "Kettle")))
            .start();

    @Test
    void reportsAnOrderAsSoonAsItShips() {
        driver.send("orders", new Order(hour(9), 1, "K-1")).send("shipments", new Shipment(hour(15), 1));

        assertEquals(List.of(new Report(1, "Kettle", Duration.ofHours(6))), driver.output("reports"));
    }

    @Test
    void reportsAnUnshippedOrderAfterTwoDays() {
        driver.send("orders", new Order(hour(0), 2, "unlisted")).advanceEventTime(hour(47));
        assertEquals(List.of(), driver.output("reports"));

        driver.advanceEventTime(hour(49));
        assertEquals(List.of(new Report(2, "unlisted", null)), driver.output("reports"));
    }

    private static Instant hour(int hour) {
        return Instant.EPOCH.plus(Duration.ofHours(hour));
    }
}
