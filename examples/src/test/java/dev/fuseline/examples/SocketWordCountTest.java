package dev.fuseline.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.examples.SocketWordCount.Tally;
import dev.fuseline.plan.PhysicalGraph;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobResult;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SocketWordCountTest {
    @Test
    void countsWhatASocketSendsOnFiveThreads() throws Exception {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        JobResult result;
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            int port = server.getLocalPort();
            JobHandle job =
                    SocketWordCountJob.of(() -> new SocketWordCount(port)).start();
            try (Socket socket = server.accept()) {
                socket.getOutputStream().write("to be or\nnot to be\n".getBytes(StandardCharsets.UTF_8));
                // The counts come while the socket is still open.
                while (printed.toString(StandardCharsets.UTF_8).lines().count() < 6) {
                    Thread.sleep(5);
                }
                assertEquals(5, taskThreads());
            }
            result = job.await();
        } finally {
            System.setOut(console);
        }

        Stream<Tally> expected = Stream.of(
                new Tally("be", 1),
                new Tally("be", 2),
                new Tally("not", 1),
                new Tally("or", 1),
                new Tally("to", 1),
                new Tally("to", 2));
        assertEquals(
                expected.map(Tally::toString).toList(),
                printed.toString(StandardCharsets.UTF_8).lines().sorted().toList());
        PhysicalGraph plan = result.status().plan();
        assertEquals(4, plan.jobGraph().streamGraph().nodes().size());
        assertEquals(3, plan.jobGraph().vertices().size());
        assertEquals(5, plan.executionGraph().subtasks().size());
        assertEquals(2, result.status().slots());
        assertEquals(0, taskThreads());
    }

    private static long taskThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("fuseline-task"))
                .count();
    }
}
