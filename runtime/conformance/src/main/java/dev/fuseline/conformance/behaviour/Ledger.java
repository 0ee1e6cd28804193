package dev.fuseline.conformance.behaviour;

import dev.fuseline.io.Output;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** An exactly-once output in memory, which outlives the jobs that write to it. */
final class Ledger implements Output<String> {
    private final Map<Long, List<String>> prepared = new ConcurrentHashMap<>();
    private final Queue<String> committed = new ConcurrentLinkedQueue<>();
    private final AtomicLong transactions = new AtomicLong();
    private final AtomicInteger checkpoints = new AtomicInteger();
    private final AtomicInteger finishes = new AtomicInteger();

    /** What has been committed, sorted. */
    List<String> rows() {
        return committed.stream().sorted().toList();
    }

    /** How many transactions the first subtask has committed, empty ones included: one for each checkpoint. */
    int checkpoints() {
        return checkpoints.get();
    }

    int finishes() {
        return finishes.get();
    }

    @Override
    public Guarantee guarantee() {
        return Guarantee.EXACTLY_ONCE;
    }

    @Override
    public Duration commitInterval() {
        return Duration.ofMillis(20);
    }

    @Override
    public void finish(Context<String> context, List<byte[]> states) {
        finishes.incrementAndGet();
    }

    @Override
    public Writer<String> open(Context<String> context) {
        return new Writer<>() {
            private List<String> rows = new ArrayList<>();

            @Override
            public void write(String row) {
                rows.add(row);
            }

            @Override
            public byte[] prepare(boolean last) {
                long transaction = transactions.incrementAndGet();
                prepared.put(transaction, rows);
                rows = new ArrayList<>();
                return ByteBuffer.allocate(Long.BYTES).putLong(transaction).array();
            }

            @Override
            public void commit(byte[] transaction) {
                List<String> published =
                        prepared.remove(ByteBuffer.wrap(transaction).getLong());
                if (published != null) {
                    committed.addAll(published);
                    if (context.subtask() == 0) {
                        checkpoints.incrementAndGet();
                    }
                }
            }
        };
    }
}
