package dev.fuseline.flink.host;

import dev.fuseline.flink.exchange.Parcel;
import java.util.LinkedHashMap;
import java.util.Map;

/** The only record that passes down a Flink chain: it collects each operator's shelf for the head. */
final class RollCall extends Parcel {
    final Map<String, Shelf> shelves = new LinkedHashMap<>();

    void add(Shelf shelf) {
        shelves.put(shelf.name(), shelf);
    }
}
