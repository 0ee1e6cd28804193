package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The connectors that need no server. */
abstract class ConnectorBehaviour extends Behaviour {
    ConnectorBehaviour(Engine engine) {
        super(engine);
    }

    @Test
    void filesAreWrittenExactlyOnceThroughACrashAndARescale() throws IOException {
        List<String> expected = writeInputFiles();
        Job job = checkpointed(FileToFileJob.of(() -> new FileToFile(stage, folder)));

        crashThenStop(job.parallelism(3));
        assertFalse(Files.exists(folder.resolve("whole.txt")), "a whole file appears only when the job ends");
        run(job.parallelism(2));

        assertWritten(expected);
    }

    @Test
    void filesAreWrittenWithoutCheckpoints() throws IOException {
        List<String> expected = writeInputFiles();

        run(FileToFileJob.of(() -> new FileToFile(stage, folder)).parallelism(2));

        assertWritten(expected);
        assertEquals(1, stage.results().finishes());
    }

    @Test
    void aMissingFileIsRefusedBeforeAnyRecordFlows() throws IOException {
        Files.writeString(folder.resolve("countries.csv"), "code,name\n");

        JobFailedException failure =
                failureOf(FileToFileJob.of(() -> new FileToFile(stage, folder)).parallelism(2));

        assertMentions(failure, folder.resolve("orders").toString());
        assertEquals(List.of(), stage.results().rows());
    }

    @Test
    void liveInputsArriveWhileTheJobRuns() throws IOException {
        BlockingQueue<String> queue = new LinkedBlockingQueue<>();
        AtomicBoolean streamClosed = new AtomicBoolean();
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            int port = server.getLocalPort();
            server.setSoTimeout(90_000);
            Engine.Running running =
                    start(LiveInputsJob.of(() -> new LiveInputs(stage, port, () -> queue, streamClosed))
                            .parallelism(2));
            try (Socket client = server.accept()) {
                client.getOutputStream().write("from the socket\n".getBytes(StandardCharsets.UTF_8));
                queue.add("from the queue");
                await("three rows", () -> stage.results().rows().size() == 3);
            }
            running.cancel();
        }

        assertRows(List.of("from the socket", "from the queue", "from the stream"), stage);
        assertTrue(streamClosed.get());
    }

    /** Returns the lines that {@link FileToFile} makes of them. */
    private List<String> writeInputFiles() throws IOException {
        Files.writeString(folder.resolve("countries.csv"), "code,name\nfr,France\nno,Norway\n");
        Path orders = Files.createDirectory(folder.resolve("orders"));
        Files.writeString(orders.resolve("a.csv"), "id,country\n1,fr\n2,no\n");
        Files.writeString(orders.resolve("b.csv"), "id,country\n3,no\nfour,fr\n5,fr\n");
        List<String> lines = new ArrayList<>(List.of("1 France", "2 Norway", "3 Norway", "5 France", "line 3 four,fr"));
        Event.all(1).forEach(event -> lines.add(row("event", event.id())));
        Collections.sort(lines);
        return lines;
    }

    private void assertWritten(List<String> expected) throws IOException {
        assertRows(expected, stage);
        assertEquals(
                expected,
                Files.readAllLines(folder.resolve("whole.txt")).stream()
                        .sorted()
                        .toList());
        List<String> inParts = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder.resolve("parts"))) {
            for (Path part : files.filter(file -> !file.getFileName().toString().startsWith("."))
                    .toList()) {
                Files.readAllLines(part).stream().skip(1).forEach(line -> inParts.add(line.replace("\"", "")));
            }
        }
        Collections.sort(inParts);
        assertEquals(expected, inParts);
    }
}
