package dev.fuseline.conformance.io;

import static dev.fuseline.conformance.io.Copy.failureOf;
import static dev.fuseline.conformance.io.Copy.into;
import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.assertSameRows;
import static dev.fuseline.testsupport.Expect.until;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobState;
import dev.fuseline.testsupport.JavaProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Sockets, queues, ranges, and the standard streams. */
@Timeout(120)
class StreamsTest {
    @TempDir
    Path folder;

    @Pipeline
    record Numbers(long from, long to, List<Long> seen) {
        @Source
        Input<Long> numbers() {
            return Inputs.range(from, to);
        }

        @Sink
        Output<Long> keep() {
            return into(seen);
        }
    }

    @Pipeline
    record Cat() {
        @Source
        Input<String> read() {
            return Inputs.stdin();
        }

        @Sink
        Output<String> print() {
            return Outputs.print();
        }
    }

    @Pipeline
    record Flood(@Param long lines) {
        @Source
        Input<Long> numbers() {
            return Inputs.range(0, lines);
        }

        @Transform
        String line(long number) {
            return lineOf(number);
        }

        @Sink
        Output<String> print() {
            return Outputs.print();
        }
    }

    @Test
    void aSocketGivesEachLineAsItComesAndEndsWithTheConnection() throws IOException {
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        try (ServerSocket server = loopbackServer()) {
            JobHandle job = Copy.job(Inputs.socket("127.0.0.1", server.getLocalPort()), into(lines))
                    .parallelism(2)
                    .start();
            try (Socket peer = server.accept()) {
                peer.getOutputStream().write("one\r".getBytes(UTF_8));
                until("the first line arrives", () -> lines.contains("one"));
                peer.getOutputStream().write("\ntwo\nthree".getBytes(UTF_8));
            }
            assertEquals(JobState.FINISHED, job.await().state());
        }
        assertEquals(List.of("one", "two", "three"), List.copyOf(lines));
    }

    @Test
    void aQuietSocketIsClosedByADrain() throws IOException {
        try (ServerSocket server = loopbackServer()) {
            JobHandle job = Copy.job(Inputs.socket("127.0.0.1", server.getLocalPort()), into(new ArrayList<>()))
                    .start();
            try (Socket peer = server.accept()) {
                job.drain();
                assertEquals(JobState.FINISHED, job.await().state());
                assertEquals(-1, peer.getInputStream().read());
            }
        }
    }

    @Test
    void aRefusedConnectionNamesTheAddress() throws IOException {
        // Bound, so that the port is nobody else's, but not listening.
        try (Socket holder = new Socket()) {
            holder.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            int port = holder.getLocalPort();

            String message = failureOf(Copy.job(Inputs.socket("127.0.0.1", port), into(new ArrayList<>())));

            assertMentions(message, "Cannot connect to 127.0.0.1:" + port, "Is a server listening");
        }
    }

    @Test
    void aDrainTakesAllThatAQueueHolds() {
        List<String> sent =
                IntStream.range(0, 50_000).mapToObj(Integer::toString).toList();
        BlockingQueue<String> queue = new LinkedBlockingQueue<>();
        for (int round = 0; round < 10; round++) {
            List<String> seen = new ArrayList<>();
            JobHandle job = Copy.job(Inputs.queue(queue), into(seen)).start();
            if (round % 2 == 0) {
                until("the job runs", () -> job.state() == JobState.RUNNING);
            }
            queue.addAll(sent.subList(0, round == 9 ? 3 : sent.size()));

            job.drain();

            assertEquals(0, queue.size(), "round " + round);
            assertEquals(sent.subList(0, round == 9 ? 3 : sent.size()), seen);
        }
    }

    @Test
    void aRangeGivesEachNumberOnce() {
        long[][] ranges = {{0, 0}, {5, 2}, {-3, 2}, {1, 20_001}, {Long.MAX_VALUE - 9, Long.MAX_VALUE}};
        for (long[] range : ranges) {
            List<Long> seen = new ArrayList<>();

            StreamsTest_NumbersJob.of(() -> new Numbers(range[0], range[1], seen))
                    .parallelism(7)
                    .run();

            Collections.sort(seen);
            assertEquals(LongStream.range(range[0], range[1]).boxed().toList(), seen);
        }
    }

    @Test
    void aLineOfStandardInputIsPrintedWhileTheStreamIsQuiet() throws Exception {
        try (JavaProcess cat = JavaProcess.start(folder, StreamsTest_CatJob.class)) {
            cat.type("café").prints("café\n");
            cat.type("more").endInput().exitsWith(0);

            assertEquals("café\nmore\n", cat.out());
        }
    }

    @Test
    void parallelPrintersNeverTearALine() throws Exception {
        try (JavaProcess flood = JavaProcess.start(folder, StreamsTest_FloodJob.class, "--lines", "50000")) {
            List<String> expected =
                    LongStream.range(0, 50_000).mapToObj(StreamsTest::lineOf).toList();

            assertSameRows(expected, flood.exitsWith(0).out().lines().toList(), "lines");
        }
    }

    @Test
    void aClosedPipeEndsTheJobQuietly() throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "\"$@\" | head -n 1", "sh"));
        command.addAll(JavaProcess.command(StreamsTest_FloodJob.class, "--lines", "1000000000000"));

        try (JavaProcess pipe = JavaProcess.start(folder, command, Map.of())) {
            assertEquals(1, pipe.exitsWith(0).out().lines().count());
            assertFalse(pipe.err().contains("Exception"), pipe.err());
        }
    }

    static String lineOf(long number) {
        return number + "-".repeat(number % 1000 == 0 ? 50_000 : (int) (number % 40)) + number;
    }

    private static ServerSocket loopbackServer() throws IOException {
        return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }
}
