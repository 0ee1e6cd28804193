package dev.fuseline.runtime.checkpoint;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.metrics.Metric;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The counts that a checkpoint carries on: late records, rejected rows and the pipeline's own counters. Otherwise a
 * crash would hide what was dropped before it. They are no state, so nothing has to claim them.
 */
public final class StoredCounts {
    private StoredCounts() {}

    public static boolean includes(Metric metric) {
        return metric.kind() == Metric.Kind.COUNTER
                || metric.kind() == Metric.Kind.LATE
                || metric.kind() == Metric.Kind.REJECTED;
    }

    /** Keeps the figures that are stored, and adds up those with the same operator, kind and name. */
    public static List<Metric> sum(List<Metric> metrics) {
        Map<List<Object>, Metric> sums = new LinkedHashMap<>();
        for (Metric metric : metrics) {
            if (includes(metric)) {
                List<Object> key = List.of(metric.operator(), metric.kind(), metric.name());
                Metric earlier = sums.get(key);
                long sum = metric.value().longValue()
                        + (earlier == null ? 0 : earlier.value().longValue());
                sums.put(key, new Metric(metric.operator(), metric.name(), metric.kind(), sum));
            }
        }
        return List.copyOf(sums.values());
    }

    static void write(List<Metric> counts, ByteWriter out) {
        out.writeVarInt(counts.size());
        for (Metric count : counts) {
            out.writeString(count.operator());
            out.writeString(count.name());
            out.writeString(count.kind().name());
            out.writeLong(count.value().longValue());
        }
    }

    static List<Metric> read(ByteReader in) {
        List<Metric> counts = new ArrayList<>();
        for (int left = in.readVarInt(); left > 0; left--) {
            counts.add(
                    new Metric(in.readString(), in.readString(), Metric.Kind.valueOf(in.readString()), in.readLong()));
        }
        return counts;
    }
}
