package dev.fuseline.examples;

import dev.fuseline.EventTime;
import dev.fuseline.Join;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.SideTable;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.Within;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds to each order its product's name, from a table, and its shipment within two days, from another stream. */
@Pipeline
public record OrderEnrichment(
        @Param(help = "a folder with products.csv, orders.csv and shipments.csv", defaultValue = "examples/data")
        Path folder) {

    public record Product(String sku, String name) {}

    public record Order(Instant time, long id, String sku) {}

    public record Shipment(Instant time, long orderId) {}

    /** {@code shippedAfter} is null for an order that was not shipped in time. */
    public record Report(
            long order, String product, @Nullable Duration shippedAfter) {}

    @SideTable("sku")
    Input<Product> products() {
        return Csv.read(folder.resolve("products.csv"));
    }

    @Source
    @EventTime(value = "time", maxDelay = "1h", late = EventTime.Late.FAIL)
    Input<Order> orders() {
        return Csv.read(folder.resolve("orders.csv"));
    }

    @Source
    @EventTime(value = "time", maxDelay = "1h", late = EventTime.Late.FAIL)
    Input<Shipment> shipments() {
        return Csv.read(folder.resolve("shipments.csv"));
    }

    @Transform
    @Within(lower = "0s", upper = "2d")
    Report reports(
            @Join(from = "orders", key = "id") Order order,
            @Join(from = "shipments", key = "orderId") @Nullable Shipment shipment,
            Map<String, Product> products) {
        Product product = products.get(order.sku());
        return new Report(
                order.id(),
                product == null ? order.sku() : product.name(),
                shipment == null ? null : Duration.between(order.time(), shipment.time()));
    }

    @Sink
    Output<Report> print() {
        return Outputs.print();
    }
}
