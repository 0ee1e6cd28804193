package dev.fuseline.testing;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Metrics;
import dev.fuseline.OnClose;
import dev.fuseline.OnOpen;
import dev.fuseline.Pipeline;
import dev.fuseline.SideTable;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Subtask;
import dev.fuseline.Sum;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.io.Rejected;
import java.util.Map;
import java.util.function.Consumer;

/** A pipeline whose connectors must never be asked for. It tells {@code log} what is opened, closed and audited. */
@Pipeline
@SuppressWarnings("DoNotCallSuggester") // Generated code calls the connector methods.
record Shop(Consumer<String> log) {
    record Order(String product, long time) {}

    record Product(String name, int price) {}

    record Sale(String product, int price) {}

    record Takings(String product, long orders, long total) {}

    @SideTable("name")
    Input<Product> products() {
        throw new IllegalStateException("no catalogue here");
    }

    @Source
    @EventTime(value = "time", maxDelay = "1s", late = EventTime.Late.DROP)
    Input<Order> orders() {
        throw new AssertionError("replaced");
    }

    @Transform
    void price(
            Order order, Map<String, Product> products, Metrics metrics, Consumer<Sale> out, Consumer<Order> unknown) {
        if (order.product().isEmpty()) {
            throw new IllegalArgumentException("no product");
        }
        Product product = products.get(order.product());
        if (product == null) {
            metrics.counter("unknown").increment();
            unknown.accept(order);
        } else {
            metrics.gauge("price").set(product.price());
            out.accept(new Sale(product.name(), product.price()));
        }
    }

    @Transform
    @KeyBy("product")
    @Window(size = "1m")
    Takings takings(@Key String product, @Count long orders, @Sum("price") long total) {
        return new Takings(product, orders, total);
    }

    @Sink
    Output<Takings> report() {
        throw new AssertionError("replaced");
    }

    @Transform(from = "price.unknown")
    @KeyBy("product")
    String place(Order order, Subtask subtask) {
        return subtask.index() + "/" + subtask.parallelism();
    }

    @Sink
    void audit(String place) {
        log.accept(place);
    }

    @OnOpen("audit")
    void open() {
        log.accept("open");
    }

    @OnClose("audit")
    void close() {
        log.accept("close");
    }

    @Sink(from = "orders.rejected")
    void unreadable(Rejected row) {}
}
