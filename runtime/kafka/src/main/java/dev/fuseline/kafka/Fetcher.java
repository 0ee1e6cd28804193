package dev.fuseline.kafka;

import dev.fuseline.io.Input;
import dev.fuseline.io.Outage;
import dev.fuseline.io.Split;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.Metric;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.jspecify.annotations.Nullable;

/** The one consumer of a subtask, on a thread of its own. It sorts what it fetches into a lane for each partition. */
final class Fetcher implements AutoCloseable {
    /*
     * The task's thread opens and closes lanes, takes from them and asks for commits; the fetcher's thread alone uses
     * the consumer. The lock guards all that they share, and is never held across a call to Kafka.
     *
     * The lanes have one bound between them, and no partition is ever paused: a paused partition sits out every long
     * poll of the idle ones. That cannot deadlock, because the task reads any lane that has records.
     */
    private static final int MAX_BUFFERED_BYTES = 4 << 20;
    private static final int BYTES_PER_RECORD = 200;
    private static final Duration POLL = Duration.ofMillis(100);
    private static final long LAG_CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** Consecutive records of a partition; {@code nextOffset} follows them and any gap after them. */
    record Fetched(List<ConsumerRecord<ByteBuffer, ByteBuffer>> records, long nextOffset, long bytes) {}

    /** One open partition. */
    static final class Lane {
        private final TopicPartition partition;
        private final long start;
        private final ArrayDeque<Fetched> queue = new ArrayDeque<>(); // guarded by the lock
        private boolean atEnd; // guarded by the lock

        Lane(TopicPartition partition, long start) {
            this.partition = partition;
            this.start = start;
        }
    }

    private final KafkaInput<?> input;
    private final Input.Context<?> context;
    private final KafkaConsumer<ByteBuffer, ByteBuffer> consumer;
    private final GroupOffsets offsets;
    private final Thread thread;
    private final long patienceNanos;

    private final Object lock = new Object();
    private final Map<TopicPartition, Lane> lanes = new HashMap<>();
    private boolean lanesChanged;
    private long bufferedBytes;
    private boolean closed;
    private @Nullable Throwable failure;

    /** A time after which the brokers were asked for records, and answered. */
    private long confirmedAt = System.nanoTime();

    // The fetcher's thread.
    private final Metric answers;
    private final Outage outage;
    private Map<TopicPartition, Lane> assigned = Map.of();
    private Object answersSeen;
    private long answeredAt = System.nanoTime();
    private long lagCheckedAt = System.nanoTime();

    private Fetcher(KafkaInput<?> input, Input.Context<?> context) {
        this.input = input;
        this.context = context;
        String group = input.groupOf(context);
        consumer = input.cluster.consumer(Map.of(
                "group.id",
                group,
                "auto.offset.reset",
                input.skipRemoved ? "earliest" : "none",
                "max.poll.records",
                input.cluster.property("max.poll.records", "2048")));
        offsets = new GroupOffsets(consumer, group);
        answers = consumer.metrics().values().stream()
                .filter(metric -> metric.metricName().name().equals("fetch-total"))
                .findFirst()
                .orElseThrow();
        answersSeen = answers.metricValue();
        outage = new Outage(input.cluster.toString());
        long longPoll = Long.parseLong(input.cluster.property("fetch.max.wait.ms", "500"));
        patienceNanos = TimeUnit.MILLISECONDS.toNanos(2 * longPoll + 1000);
        thread = new Thread(this::run, "fuseline-fetch " + context.operator() + " " + context.subtask());
        thread.setDaemon(true);
    }

    static Fetcher start(KafkaInput<?> input, Input.Context<?> context) {
        Fetcher fetcher = new Fetcher(input, context);
        fetcher.thread.start();
        return fetcher;
    }

    void open(Lane lane) {
        synchronized (lock) {
            lanes.put(lane.partition, lane);
            lanesChanged = true;
            alert();
        }
    }

    void close(Lane lane) {
        synchronized (lock) {
            lanesChanged |= lanes.remove(lane.partition, lane);
            lane.queue.forEach(fetched -> bufferedBytes -= fetched.bytes());
            lane.queue.clear();
            alert();
        }
    }

    /** The lane's next records, or null. */
    @Nullable
    Fetched take(Lane lane) {
        synchronized (lock) {
            if (failure != null) {
                throw input.failure(failure);
            }
            Fetched fetched = lane.queue.poll();
            if (fetched != null) {
                bufferedBytes -= fetched.bytes();
                if (bufferedBytes <= MAX_BUFFERED_BYTES / 2) {
                    lock.notifyAll();
                }
            }
            return fetched;
        }
    }

    /** Whether the lane is known to have no backlog. Old news will not do: a broker that is away is not idle. */
    boolean isCaughtUp(Lane lane) {
        synchronized (lock) {
            return lane.atEnd && lane.queue.isEmpty() && System.nanoTime() - confirmedAt < patienceNanos;
        }
    }

    void commit(List<Split> positions) {
        offsets.request(positions);
        synchronized (lock) {
            lock.notifyAll();
        }
    }

    /** Commits the last offsets, within some seconds, and closes the consumer. */
    @Override
    public void close() {
        synchronized (lock) {
            closed = true;
            alert();
        }
        try {
            thread.join();
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
        }
    }

    private void alert() {
        lock.notifyAll();
        consumer.wakeup();
    }

    private void run() {
        try {
            fetchUntilClosed();
            offsets.commitLast();
        } catch (OffsetOutOfRangeException e) {
            e.offsetOutOfRangePartitions().forEach((partition, offset) -> fail(Partitions.removed(partition, offset)));
        } catch (Throwable e) {
            fail(e);
        } finally {
            Thread.interrupted();
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private void fail(Throwable cause) {
        synchronized (lock) {
            failure = cause;
        }
        context.wake();
    }

    private void fetchUntilClosed() throws InterruptedException {
        while (true) {
            Map<TopicPartition, Lane> wanted;
            boolean room;
            synchronized (lock) {
                while (!closed && !lanesChanged && !offsets.isRequested() && !hasRoom()) {
                    lock.wait();
                }
                if (closed) {
                    return;
                }
                wanted = lanesChanged ? Map.copyOf(lanes) : null;
                lanesChanged = false;
                room = hasRoom();
            }
            if (wanted != null) {
                assign(wanted);
            }
            try {
                offsets.commitRequested();
                if (room) {
                    poll();
                }
            } catch (WakeupException e) {
                // The task wants something, which the next round finds.
            }
        }
    }

    private boolean hasRoom() {
        return !lanes.isEmpty() && bufferedBytes < MAX_BUFFERED_BYTES;
    }

    private void assign(Map<TopicPartition, Lane> wanted) {
        // An empty assignment would make the consumer leave its group, which may wait for the broker.
        if (!wanted.isEmpty()) {
            consumer.assign(wanted.keySet());
        }
        for (Lane lane : wanted.values()) {
            if (!lane.equals(assigned.get(lane.partition))) {
                consumer.seek(lane.partition, lane.start);
            }
        }
        assigned = wanted;
    }

    private void poll() {
        ConsumerRecords<ByteBuffer, ByteBuffer> polled = consumer.poll(POLL);
        Map<TopicPartition, OffsetAndMetadata> advanced = polled.nextOffsets();
        advanced.forEach(
                (partition, next) -> deliver(assigned.get(partition), polled.records(partition), next.offset()));
        long now = System.nanoTime();
        if (now - lagCheckedAt > LAG_CHECK_NANOS) {
            lagCheckedAt = now;
            checkLags(now, advanced.isEmpty());
        }
        if (!advanced.isEmpty()) {
            context.wake();
        }
    }

    private void deliver(@Nullable Lane lane, List<ConsumerRecord<ByteBuffer, ByteBuffer>> records, long nextOffset) {
        long bytes = 0;
        for (int i = 0; i < records.size(); i++) {
            ConsumerRecord<?, ?> record = records.get(i);
            bytes += BYTES_PER_RECORD + record.serializedKeySize() + record.serializedValueSize();
        }
        synchronized (lock) {
            if (lane != null && lane.equals(lanes.get(lane.partition))) {
                lane.queue.add(new Fetched(records, nextOffset, bytes));
                lane.atEnd = false;
                bufferedBytes += bytes;
            }
        }
    }

    private void checkLags(long now, boolean gotNothing) {
        for (Lane lane : assigned.values()) {
            boolean atEnd = consumer.currentLag(lane.partition).orElse(1) <= 0;
            synchronized (lock) {
                lane.atEnd = atEnd;
            }
        }
        Object count = answers.metricValue();
        if (!count.equals(answersSeen)) {
            // This answer may have lain unread for long, but its request followed the answer before.
            synchronized (lock) {
                confirmedAt = answeredAt;
            }
            answersSeen = count;
            answeredAt = now;
            outage.end();
        } else if (gotNothing && now - answeredAt > patienceNanos) {
            outage.note("no broker answers");
        }
    }
}
