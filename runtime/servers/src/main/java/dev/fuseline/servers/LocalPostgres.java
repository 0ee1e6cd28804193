package dev.fuseline.servers;

import static dev.fuseline.servers.ServerProcess.HOST;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A PostgreSQL server with default settings, started from the programs installed on this machine. */
public final class LocalPostgres implements AutoCloseable {
    /** What to tell someone for whom {@link #isInstalled} is false. */
    public static final String NOT_INSTALLED = "PostgreSQL is not installed: neither the PATH nor pg_config has initdb";

    // SIGQUIT ends PostgreSQL without a checkpoint, so the next start recovers as from a crash.
    private static final String UNTIL_INPUT_CLOSES = "\"$@\" & read -r line; kill -QUIT $!; wait";

    private final Path programs;
    private final ServerProcess server;
    private final int port = ServerProcess.freePorts(1)[0];
    private final String password = UUID.randomUUID().toString();
    private final boolean root = System.getProperty("user.name").equals("root");

    /** Starts an empty server, and waits until it answers. */
    public LocalPostgres() throws IOException, InterruptedException {
        Path found = findPrograms();
        if (found == null) {
            throw new IOException(NOT_INSTALLED);
        }
        programs = found;
        server = new ServerProcess("postgres");
        Files.writeString(server.folder.resolve("password"), password);
        if (root) {
            server.run(List.of("chown", "-R", "postgres", "."));
        }
        server.run(command(
                List.of(),
                "initdb",
                "-D data -U fuseline -A password --pwfile=password -E UTF8 --no-locale --no-sync"));
        restart();
    }

    public static boolean isInstalled() {
        return findPrograms() != null;
    }

    /** The JDBC URL of the database, with the superuser and its password. */
    public String url() {
        return "jdbc:postgresql://" + HOST + ":" + port + "/postgres?user=fuseline&password=" + password;
    }

    /** Runs statements, separated by semicolons. */
    public void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url());
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** The rows of a query, each as its values with {@code |} between them. */
    public List<String> rows(String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url());
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                StringJoiner row = new StringJoiner("|");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row.toString());
            }
            return rows;
        }
    }

    /** Ends the server as a crash would. */
    public void kill() throws IOException {
        server.kill();
    }

    /** Kills the server if it runs, and starts it again with its data and its port. */
    public void restart() throws IOException, InterruptedException {
        server.kill();
        String options = "-D data -p " + port + " -c listen_addresses=" + HOST + " -c unix_socket_directories=";
        server.start(
                command(List.of("sh", "-c", UNTIL_INPUT_CLOSES, "sh"), "postgres", options), () -> rows("SELECT 1"));
    }

    /** Ends the server and deletes its data. */
    @Override
    public void close() {
        server.close();
    }

    private List<String> command(List<String> wrapper, String program, String options) {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(root ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.addAll(wrapper);
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(options.split(" ", -1)));
        return command;
    }

    private static @Nullable Path findPrograms() {
        String path = System.getenv().getOrDefault("PATH", "") + File.pathSeparator + configuredFolder();
        return Stream.of(path.split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder).toAbsolutePath())
                .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
                .findFirst()
                .orElse(null);
    }

    // Debian keeps the server's programs off the PATH.
    private static String configuredFolder() {
        try {
            Process config = new ProcessBuilder("pg_config", "--bindir").start();
            return new String(config.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            return "";
        }
    }
}
