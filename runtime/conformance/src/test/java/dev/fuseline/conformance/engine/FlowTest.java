package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Chain;
import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.metrics.JobStatus;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How records move between threads: promptly, in order, with backpressure, and at no cost when there are none. */
@EngineTest
class FlowTest {
    @Pipeline
    @Parallelism(2)
    record Words(Input<String> input, Log log) {
        @Source
        @Parallelism(1)
        Input<String> lines() {
            return input;
        }

        @Transform
        void words(String line, Consumer<String> out) {
            for (String word : line.split(" ", -1)) {
                out.accept(word);
            }
        }

        @Transform
        @KeyBy
        String counts(@Key String word, @Count long count) {
            return word + "=" + count;
        }

        @Sink
        void print(String tally) {
            log.accept(tally);
        }
    }

    @Pipeline
    record Relay(long count, LongConsumer sink) {
        @Source
        @Parallelism(1)
        Input<Long> numbers() {
            return Inputs.range(0, count);
        }

        @Transform
        @Chain(Chain.Mode.DISABLE)
        @Parallelism(1)
        long relay(long number) {
            return number;
        }

        @Sink
        @Parallelism(1)
        void take(long number) {
            sink.accept(number);
        }
    }

    @Pipeline
    record Threads(Log log) {
        @Source
        @Parallelism(1)
        Input<Long> numbers() {
            return Inputs.range(0, 1000);
        }

        @Transform
        String where(long number) {
            return Thread.currentThread().getName();
        }

        @Sink
        @Parallelism(1)
        void same(String thread) {
            log.accept(String.valueOf(thread.equals(Thread.currentThread().getName())));
        }
    }

    private final Log log = new Log();

    @Test
    void theSocketWordCountRunsOnFiveThreadsAndAnswersEachLineWhileTheStreamIsQuiet() throws IOException {
        Set<Thread> others = NoThreadsLeft.threads("fuseline-task");
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            JobHandle job = words(Inputs.socket("127.0.0.1", server.getLocalPort()));
            try (Socket peer = server.accept()) {
                peer.getOutputStream().write("to be or\n".getBytes(StandardCharsets.UTF_8));
                until("the first line is counted", () -> log.lines().size() == 3);
                assertEquals(5, NoThreadsLeft.threads("fuseline-task").size() - others.size());
                assertEquals(2, job.status().slots());
                peer.getOutputStream().write("not to be\n".getBytes(StandardCharsets.UTF_8));
            }
            assertEquals(JobState.FINISHED, job.await().state());
        }
        assertEquals(List.of("be=1", "be=2", "not=1", "or=1", "to=1", "to=2"), log.sorted());
    }

    @Test
    void anIdleJobSleeps() throws InterruptedException {
        JobHandle job = words(Inputs.queue(new LinkedBlockingQueue<>(List.of("one line"))));
        until("the line is counted", () -> log.lines().size() == 2);

        long before = cpuNanos();
        Thread.sleep(500);
        long used = cpuNanos() - before;

        job.cancel();
        // One thread that polled would use ten times this. A loaded machine can only lower the figure.
        assertTrue(used < 50_000_000, "The job used " + used + " ns of processor time");
    }

    @Test
    void aStopProcessesWhatWasTakenFromAQueue() {
        BlockingQueue<String> queue = new LinkedBlockingQueue<>();
        JobHandle job = Checks.running(words(Inputs.queue(queue)));
        queue.addAll(Collections.nCopies(20_000, "word"));

        job.stop();

        assertEquals(JobState.STOPPED, job.await().state());
        assertEquals(20_000, log.lines().size() + queue.size());
    }

    @Test
    void aBlockedSinkHoldsTheSourceAndTheWaitShowsAsBackpressure() throws InterruptedException {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        AtomicLong taken = new AtomicLong();
        JobHandle job = Checks.running(FlowTest_RelayJob.of(() -> new Relay(Long.MAX_VALUE, number -> {
                    if (taken.incrementAndGet() == 1_000_000) {
                        gate.join();
                    }
                }))
                .start());
        until("the sink blocks", () -> taken.get() == 1_000_000);
        long waited = Checks.subtask(job, "numbers", 0).backpressuredNanos();
        Thread.sleep(200);
        until("the source waits", () -> Checks.subtask(job, "numbers", 0).backpressuredNanos() > waited + 100_000_000);

        JobStatus status = job.status();
        gate.complete(null);
        job.cancel();

        // Two channels of eight batches, and the batch that each sender is filling.
        assertTrue(status.recordsRead() <= 1_000_000 + 20 * 4096, "It read " + status.recordsRead());
        assertTrue(status.subtasks().stream().allMatch(subtask -> subtask.memoryBytes() < 1 << 20));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 4096})
    void aChannelKeepsOrder(int batchSize) {
        AtomicLong next = new AtomicLong();
        long count = 3000L * Math.min(batchSize, 100);

        FlowTest_RelayJob.of(() -> new Relay(count, number -> assertEquals(next.getAndIncrement(), number)))
                .batchSize(batchSize)
                .run();

        assertEquals(count, next.get());
    }

    @ParameterizedTest
    @CsvSource({"1, 1, true", "2, 4, false"})
    void piecesShareAThreadIfTheLaunchMakesTheirParallelismsEqual(int parallelism, int subtasks, String sameThread) {
        JobResult result = FlowTest_ThreadsJob.of(() -> new Threads(log))
                .parallelism(parallelism)
                .run();

        assertEquals(subtasks, result.status().subtasks().size());
        assertEquals(Collections.nCopies(1000, sameThread), log.lines());
    }

    private JobHandle words(Input<String> input) {
        return FlowTest_WordsJob.of(() -> new Words(input, log))
                .notices(new Log())
                .start();
    }

    @SuppressWarnings("deprecation") // Thread.threadId() came after Java 17.
    private static long cpuNanos() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return NoThreadsLeft.threads("fuseline-").stream()
                .mapToLong(thread -> threads.getThreadCpuTime(thread.getId()))
                .sum();
    }
}
