package dev.fuseline.conformance.engine;

import dev.fuseline.io.Output;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** An exactly-once output in memory. What is prepared lies in the checkpoint alone, and a commit is idempotent. */
final class Committed implements Output<String> {
    private final Map<String, List<String>> transactions = new ConcurrentHashMap<>();

    /** The committed rows, sorted. */
    List<String> rows() {
        return transactions.values().stream().flatMap(List::stream).sorted().toList();
    }

    @Override
    public Writer<String> open(Context<String> context) {
        return new Writer<>() {
            private final List<String> pending = new ArrayList<>();

            @Override
            public void write(String row) {
                pending.add(row);
            }

            @Override
            public byte[] prepare(boolean last) {
                String transaction = UUID.randomUUID() + "\n" + String.join("\n", pending);
                boolean any = !pending.isEmpty();
                pending.clear();
                return any ? transaction.getBytes(StandardCharsets.UTF_8) : null;
            }

            @Override
            public void commit(byte[] prepared) {
                List<String> lines =
                        new String(prepared, StandardCharsets.UTF_8).lines().toList();
                transactions.putIfAbsent(lines.get(0), lines.subList(1, lines.size()));
            }
        };
    }

    @Override
    public Guarantee guarantee() {
        return Guarantee.EXACTLY_ONCE;
    }

    @Override
    public String describe() {
        return "memory";
    }
}
