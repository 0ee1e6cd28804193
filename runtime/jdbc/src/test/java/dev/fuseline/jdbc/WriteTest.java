package dev.fuseline.jdbc;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongPredicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code Jdbc.insert} and {@code Jdbc.upsert}. */
class WriteTest extends WithPostgres {
    record Score(long id, long points) {}

    @Pipeline
    static class Scores extends Copy<Score> {
        Scores(Input<Score> input, Output<Score> output) {
            super(input, output);
        }
    }

    /** Inserts every number, and upserts a running count for each last digit. */
    @Pipeline
    record Numbers(long count, LongPredicate keep, UnaryOperator<Output<Score>> wrap) {
        @Source
        Input<Long> numbers() {
            return Inputs.range(0, count);
        }

        @Transform
        boolean kept(long number) {
            return keep.test(number);
        }

        @Transform
        Score scores(long number) {
            return new Score(number, number % 10);
        }

        @Sink
        Output<Score> insert() {
            return wrap.apply(Jdbc.insert(url(), "scores"));
        }

        @Transform(from = "scores")
        @KeyBy("points")
        Score counts(@Key long points, @Count long count) {
            return new Score(points, count);
        }

        @Sink
        Output<Score> upsert() {
            return wrap.apply(Jdbc.upsert(url(), "counts"));
        }
    }

    @BeforeEach
    void createTables() throws SQLException {
        postgres.execute("CREATE TABLE scores (row serial, id bigint NOT NULL, points int);"
                + "CREATE TABLE counts (id bigint PRIMARY KEY, points bigint)");
    }

    @Test
    void withoutCheckpointsEveryRowArrivesOnceThoughTheServerRestarts() throws Exception {
        CompletableFuture<Boolean> killed = new CompletableFuture<>();
        JobHandle job = numbers(200_000, number -> number != 70_000 || killed.join(), output -> output)
                .parallelism(2)
                .start();
        until("rows arrive", () -> !postgres.rows("TABLE scores LIMIT 1").isEmpty());

        postgres.kill();
        killed.complete(true);
        postgres.restart();

        job.await();
        assertComplete(200_000);
        assertEquals(List.of(), postgres.rows("TABLE fuseline_commits"));
    }

    @Test
    void aRowOfAQuietStreamAppearsAtOnceOrWithTheNextCheckpoint() throws SQLException {
        BlockingQueue<Score> queue = new LinkedBlockingQueue<>(List.of(new Score(1, 1)));
        JobHandle direct =
                scores(Inputs.queue(queue), Jdbc.insert(url(), "SCORES")).start();
        until("the row appears", () -> postgres.rows("TABLE scores").size() == 1);
        direct.cancel();

        queue.add(new Score(2, 2));
        JobHandle held = scores(Inputs.queue(queue), Jdbc.insert(url(), "scores"))
                .checkpointDirectory(folder)
                .checkpointInterval(Duration.ofHours(1))
                .start();
        until("the record is read", () -> held.status().recordsRead() == 1);
        assertEquals(1, postgres.rows("TABLE scores").size());
        held.stop();
        assertEquals(2, postgres.rows("TABLE scores").size());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFailureOnEitherSideOfACommitLosesAndRepeatsNothingAtAnotherParallelism(boolean before) throws SQLException {
        LongPredicate slowly = number -> {
            LockSupport.parkNanos(number % 20 == 0 ? 1_000_000 : 0);
            return true;
        };
        for (int parallelism : new int[] {3, 1, 4}) {
            Job job = numbers(100_000, slowly, output -> new FailingCommits<>(output, before))
                    .parallelism(parallelism)
                    .checkpointDirectory(folder)
                    .checkpointInterval(Duration.ofMillis(50));
            assertMentions(failureOf(job), "injected");
        }

        numbers(100_000, number -> true, output -> output)
                .parallelism(2)
                .checkpointDirectory(folder)
                .run();

        assertComplete(100_000);
    }

    @Test
    void aRowThatTheTableRefusesStaysOutOfTheCheckpoint() throws SQLException {
        postgres.execute("ALTER TABLE scores ADD CONSTRAINT lucky CHECK (id <> 13)");

        assertMentions(failureOf(numbers(20, number -> true, output -> output).checkpointDirectory(folder)), "lucky");
        numbers(20, number -> number != 13, output -> output)
                .checkpointDirectory(folder)
                .run();

        assertEquals(List.of("19|19"), postgres.rows("SELECT count(*), count(DISTINCT id) FROM scores"));
    }

    @Test
    void subtasksThatUpsertTheSameKeysDoNotWaitForEachOtherForEver() throws SQLException {
        WriteTest_UnkeyedJob.of(Unkeyed::new)
                .parallelism(2)
                .checkpointDirectory(folder)
                .notices(notice -> {})
                .run();

        assertEquals(List.of("0|7", "1|7"), postgres.rows("TABLE counts ORDER BY id"));
    }

    @Pipeline
    record Unkeyed() {
        @Source
        Input<Long> numbers() {
            return Inputs.range(0, 1000);
        }

        @Transform
        Score scores(long number) {
            return new Score(number % 2, 7);
        }

        @Sink
        Output<Score> upsert() {
            return Jdbc.upsert(url(), "counts", "id");
        }
    }

    @Test
    void aTableThatDoesNotFitIsRefusedByColumn() throws SQLException {
        postgres.execute("CREATE TABLE odd (id text, point bigint, owner text NOT NULL);"
                + "CREATE TABLE own (id bigint GENERATED ALWAYS AS IDENTITY, points bigint)");

        assertRefused(
                Jdbc.insert(url(), "odd"),
                "Table odd does not match",
                "Column \"id\" is text, but field id is",
                "Field points has no column. Did you mean \"point\"?",
                "Column \"owner\" is NOT NULL");
        assertRefused(Jdbc.insert(url(), "score"), "no table \"score\"", "Did you mean \"scores\"?");
        assertRefused(Jdbc.insert(url(), "own"), "identity column");
        assertRefused(Jdbc.upsert(url(), "scores"), "no primary key");
        assertRefused(Jdbc.upsert(url(), "scores", "id"), "CREATE UNIQUE INDEX ON \"public\".\"scores\" (\"id\")");
        assertRefused(Jdbc.upsert(url(), "scores", "row"), "\"row\"", "field");
    }

    @Test
    void aUserWhoMayOnlyInsertIsToldWhatElseIsNeeded() throws SQLException {
        postgres.execute("CREATE USER clerk PASSWORD 'x'; GRANT USAGE ON SCHEMA public TO clerk;"
                + "GRANT INSERT ON counts TO clerk");
        Output<Score> output = Jdbc.<Score>insert(Database.at(url()).login("clerk", "x"), "counts")
                .commitTable("marks");
        Job job = scores(Jdbc.read(url(), "SELECT 1 AS id, 2 AS points"), output);

        String message = String.valueOf(failureOf(job).getMessage());
        postgres.execute(message.substring(message.indexOf("CREATE TABLE")) + "; GRANT ALL ON marks TO clerk");
        job.run();

        assertEquals(List.of("1|2"), postgres.rows("TABLE counts"));
    }

    private static void assertRefused(Output<Score> output, String... parts) {
        assertMentions(failureOf(scores(Inputs.queue(new LinkedBlockingQueue<>()), output)), parts);
    }

    private static void assertComplete(int count) throws SQLException {
        assertEquals(List.of(count + "|" + count), postgres.rows("SELECT count(*), count(DISTINCT id) FROM scores"));
        assertEquals(List.of(count / 10 + "|10"), postgres.rows("SELECT points, count(*) FROM counts GROUP BY 1"));
    }

    private static Job scores(Input<Score> input, Output<Score> output) {
        return quiet(WriteTest_ScoresJob.of(() -> new Scores(input, output)));
    }

    private static Job numbers(long count, LongPredicate keep, UnaryOperator<Output<Score>> wrap) {
        return quiet(WriteTest_NumbersJob.of(() -> new Numbers(count, keep, wrap)));
    }
}
