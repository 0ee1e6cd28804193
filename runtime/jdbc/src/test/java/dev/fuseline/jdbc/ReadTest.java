package dev.fuseline.jdbc;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.fuseline.Count;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.SideTable;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import dev.fuseline.io.Rejected;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobState;
import dev.fuseline.testsupport.JavaProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@code Jdbc.read}. */
class ReadTest extends WithPostgres {
    private static final int MANY = 100_000;

    record Item(int id, String itemName) {}

    @Pipeline
    static class Items extends Copy<Item> {
        Items(Input<Item> input, Output<Item> output) {
            super(input, output);
        }
    }

    @Pipeline
    record Sorting(String query, List<Object> seen) {
        @Source
        Input<Item> items() {
            return Jdbc.read(url(), query);
        }

        @Sink
        Output<Item> keep() {
            return context -> seen::add;
        }

        @Sink(from = "items.rejected")
        Output<Rejected> setAside() {
            return context -> row -> seen.add(row.toString());
        }
    }

    @Pipeline
    record Lookup(List<String> names) {
        @SideTable("id")
        Input<Item> items() {
            return Jdbc.read(url(), "SELECT * FROM items WHERE id < ?", 3);
        }

        @Source
        Input<Integer> ids() {
            return Jdbc.read(url(), "SELECT generate_series(2, 3)");
        }

        @Sink
        void name(int id, Map<Integer, Item> items) {
            names.add(items.containsKey(id) ? items.get(id).itemName() : "none");
        }
    }

    @Pipeline
    record Wide(@Param String url) {
        @Source
        Input<String> texts() {
            return Jdbc.read(url, "SELECT repeat('x', 100000) FROM generate_series(1, 3000)");
        }

        @Transform
        @Window(untilEnd = true)
        long rows(@Count long count) {
            return count;
        }

        @Sink
        Output<Long> print() {
            return Outputs.print();
        }
    }

    private final List<Integer> ids = Collections.synchronizedList(new ArrayList<>());

    @Test
    void aQueryServesAsASideTableAndOneColumnAsPlainValues() throws SQLException {
        createItems(5);
        List<String> names = new ArrayList<>();

        quiet(ReadTest_LookupJob.of(() -> new Lookup(names))).run();

        assertEquals(List.of("item 2", "none"), names);
    }

    @Test
    void aResultSeveralTimesTheHeapIsStreamed() throws Exception {
        List<String> command = JavaProcess.command(ReadTest_WideJob.class, "--url", url(), "--parallelism", "1");
        command.add(1, "-Xmx64m");

        try (JavaProcess job = JavaProcess.start(folder, command, Map.of())) {
            assertEquals("3000\n", job.exitsWith(0).out());
        }
    }

    @Test
    void aValueThatDoesNotFitIsRejectedByRowAndColumn() {
        String query = "SELECT id, 'a' AS item_name FROM (VALUES (1), (NULL), (2.5), (3000000000)) AS t (id)";
        List<Object> seen = new ArrayList<>();

        quiet(ReadTest_SortingJob.of(() -> new Sorting(query, seen))).run();

        assertEquals(4, seen.size());
        assertMentions(seen, "id=1", "items:2: column \"id\": NULL", "items:3: column \"id\": \"2.5\"", "items:4");
        assertMentions(failureOf(job(Jdbc.read(url(), query), () -> {})), "read:2", "NULL does not fit");
    }

    @Test
    void aQueryThatDoesNotFitOrIsWrongIsRefused() throws SQLException {
        createItems(1);

        assertMentions(
                failureOf(job(Jdbc.read(url(), "SELECT now() AS id, 'a' AS itemNam"), () -> {})),
                "Column \"id\" is timestamptz, but field id is",
                "Field itemName has no column. Did you mean \"itemnam\"?");
        assertMentions(failureOf(job(Jdbc.read(url(), "TABLE nothing"), () -> {})), "\"nothing\" does not exist");
        assertMentions(failureOf(job(Jdbc.read(url(), "DELETE FROM items RETURNING *"), () -> {})), "read-only");
    }

    @Test
    void aStoppedQueryGoesOnOnlyOverTheSameRows() throws SQLException {
        createItems(MANY);
        Input<Item> input = Jdbc.read(url(), "SELECT * FROM items ORDER BY id");
        CompletableFuture<JobHandle> first = new CompletableFuture<>();
        Runnable stopSoon = () -> {
            if (ids.size() == 1000) {
                first.join().stop();
            }
            LockSupport.parkNanos(ids.size() % 100 == 0 ? 1_000_000 : 0);
        };
        first.complete(job(input, stopSoon).checkpointDirectory(folder).start());
        assertEquals(JobState.STOPPED, first.join().await().state());
        Job resumed = job(input, () -> {}).parallelism(2).checkpointDirectory(folder);

        postgres.execute("UPDATE items SET id = 0 WHERE id = " + MANY);
        assertMentions(failureOf(resumed), "no longer the ones that were read");
        postgres.execute("UPDATE items SET id = " + MANY + " WHERE id = 0");
        resumed.run();

        assertEquals(IntStream.rangeClosed(1, MANY).boxed().toList(), ids);
    }

    @Test
    void aServerThatRestartsIsRiddenOut() throws Exception {
        createItems(MANY);
        CompletableFuture<Boolean> restarted = new CompletableFuture<>();
        JobHandle job = job(Jdbc.read(url(), "SELECT * FROM items ORDER BY id"), restarted::join)
                .start();
        until("a row is read", () -> !ids.isEmpty());

        postgres.kill();
        restarted.complete(true);
        postgres.restart();

        job.await();
        assertEquals(IntStream.rangeClosed(1, MANY).boxed().toList(), ids);
    }

    @Test
    void aCancelledJobEndsItsQuery() throws SQLException {
        String running = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
        JobHandle job = job(Jdbc.read(url(), "SELECT 1 AS id, pg_sleep(600)::text AS item_name"), () -> {})
                .start();
        until("the query runs", () -> !postgres.rows(running).isEmpty());

        job.cancel();

        until("the query ends", () -> postgres.rows(running).isEmpty());
    }

    @Test
    void aFailureToConnectIsExplainedWithoutThePassword() throws IOException {
        try (Socket holder = new Socket()) {
            holder.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String away = "127.0.0.1:" + holder.getLocalPort() + "/shop";
            Map<String, String> explanations = Map.of(
                    "jdbc:postgresql://" + away + "?user=a&password=hunter2",
                    "Cannot connect to postgresql://" + away,
                    "jdbc:nosuch://" + away + ";password=hunter2",
                    "no JDBC driver",
                    "postgresql://a:hunter2@" + away,
                    "looks like jdbc:postgresql://",
                    "jdbc:postgresql://a:hunter2@" + away,
                    "looks like jdbc:postgresql://",
                    url().replaceFirst("password=.*", "password=hunter2"),
                    "password authentication failed");

            explanations.forEach((url, explanation) -> {
                Throwable failure = assertThrows(
                        RuntimeException.class,
                        () -> job(Jdbc.read(url, "SELECT 1"), () -> {}).run());
                assertMentions(failure, explanation);
                for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                    assertFalse(cause.toString().contains("hunter2"), cause.toString());
                }
            });
        }
    }

    private Job job(Input<Item> input, Runnable afterEach) {
        return quiet(ReadTest_ItemsJob.of(() -> new Items(input, context -> item -> {
            ids.add(item.id());
            afterEach.run();
        })));
    }

    private static void createItems(int count) throws SQLException {
        postgres.execute("CREATE TABLE items AS SELECT id, 'item ' || id AS item_name FROM generate_series(1, " + count
                + ") AS id");
    }
}
