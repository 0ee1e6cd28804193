package dev.fuseline.flink;

import dev.fuseline.testsupport.JavaProcess;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.client.cli.CliFrontend;
import org.apache.flink.runtime.entrypoint.StandaloneSessionClusterEntrypoint;
import org.apache.flink.runtime.taskexecutor.TaskManagerRunner;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;

/** A JobManager and TaskManagers of three slots, as processes on the loopback address that have none of our classes. */
final class FlinkProcesses implements AutoCloseable {
    static final String TOKEN = "open-sesame";

    private static final String SETTINGS = """
            jobmanager.rpc.address: 127.0.0.1
            jobmanager.bind-host: 127.0.0.1
            jobmanager.rpc.port: %d
            taskmanager.host: 127.0.0.1
            taskmanager.bind-host: 127.0.0.1
            rest.address: 127.0.0.1
            rest.bind-address: 127.0.0.1
            rest.port: %d
            io.tmp.dirs: %s
            web.tmpdir: %3$s
            web.refresh-interval: 100 ms
            metrics.fetcher.update-interval: 200 ms
            heartbeat.interval: 500 ms
            heartbeat.timeout: 60 s
            cluster.registration.initial-timeout: 1 s
            cluster.registration.error-delay: 1 s
            cluster.registration.refused-registration-delay: 1 s
            taskmanager.numberOfTaskSlots: 3
            taskmanager.cpu.cores: 1
            taskmanager.memory.task.heap.size: 384m
            taskmanager.memory.task.off-heap.size: 0m
            taskmanager.memory.managed.size: 16m
            taskmanager.memory.network.min: 64m
            taskmanager.memory.network.max: 64m
            taskmanager.memory.framework.heap.size: 128m
            taskmanager.memory.framework.off-heap.size: 128m
            taskmanager.memory.jvm-metaspace.size: 256m
            taskmanager.memory.jvm-overhead.min: 192m
            taskmanager.memory.jvm-overhead.max: 192m
            """;

    private final Path home;
    private final int restPort = freePort();
    private final List<JavaProcess> processes = new ArrayList<>();
    private final Map<String, JavaProcess> taskManagers = new HashMap<>();
    private final HttpClient http = HttpClient.newHttpClient();

    FlinkProcesses(Path home) throws IOException {
        this.home = home;
        Files.writeString(home.resolve("config.yaml"), SETTINGS.formatted(freePort(), restPort, home));
    }

    void startSession() throws IOException {
        start(home, StandaloneSessionClusterEntrypoint.class, "--configDir", home.toString());
    }

    void startTaskManager() throws IOException {
        String id = "tm" + processes.size();
        taskManagers.put(
                id,
                start(
                        home,
                        TaskManagerRunner.class,
                        "--configDir",
                        home.toString(),
                        "-D",
                        "taskmanager.resource-id=" + id));
    }

    /** Sends SIGKILL to a TaskManager that runs tasks. */
    void killBusyTaskManager() throws IOException, InterruptedException {
        for (JsonNode taskManager : get("/taskmanagers").path("taskmanagers")) {
            if (taskManager.path("freeSlots").asInt()
                    < taskManager.path("slotsNumber").asInt()) {
                taskManagers.get(taskManager.path("id").asText()).close();
                return;
            }
        }
        throw new AssertionError("no TaskManager is busy");
    }

    /** Runs Flink's own command line. */
    JavaProcess flink(Path folder, String... args) throws IOException {
        return start(folder, CliFrontend.class, args);
    }

    /** Runs a class of Flink's, which is closed with the cluster. */
    JavaProcess start(Path folder, Class<?> main, String... args) throws IOException {
        String classPath =
                classPath(false).stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(JavaProcess.command(main, args));
        // The start scripts of a Flink distribution open this package too.
        command.addAll(1, List.of("--add-opens=java.base/java.util=ALL-UNNAMED", "-Xmx512m", "-XX:+UseSerialGC"));
        JavaProcess process = JavaProcess.start(
                folder, command, Map.of("CLASSPATH", classPath, "FLINK_CONF_DIR", home.toString(), "TOKEN", TOKEN));
        processes.add(process);
        return process;
    }

    String address() {
        return "127.0.0.1:" + restPort;
    }

    JsonNode get(String path) throws IOException, InterruptedException {
        HttpRequest request =
                HttpRequest.newBuilder(URI.create("http://" + address() + path)).build();
        return new ObjectMapper()
                .readTree(
                        http.send(request, HttpResponse.BodyHandlers.ofString()).body());
    }

    /** Packs the project's classes into one jar, as a user's build would. */
    Path jobJar() throws IOException {
        Path jar = home.resolve("job.jar");
        if (!Files.exists(jar)) {
            try (FileSystem out = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
                for (Path entry : classPath(true)) {
                    try (FileSystem in = Files.isDirectory(entry) ? null : FileSystems.newFileSystem(entry)) {
                        copyTree(in == null ? entry : in.getPath("/"), out);
                    }
                }
            }
        }
        return jar;
    }

    @Override
    public void close() {
        processes.forEach(JavaProcess::close);
    }

    private static void copyTree(Path top, FileSystem out) throws IOException {
        try (Stream<Path> files = Files.walk(top)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = out.getPath("/", top.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** The entries that this build made, or the others. */
    private static List<Path> classPath(boolean ours) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> Files.exists(entry)
                        && ours
                                == (Files.isDirectory(entry)
                                        || entry.getFileName().toString().startsWith("fuseline-")))
                .toList();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
