package dev.fuseline.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.fuseline.Name;
import dev.fuseline.Pipeline;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Values on their way to and from columns, judged by what the server itself prints. */
class TypesTest extends WithPostgres {
    enum Mood {
        CALM,
        KEEN
    }

    record Everything(
            boolean flag,
            short small,
            @Nullable Integer boxed,
            long big,
            float single,
            double wide,
            char letter,
            @Nullable String text,
            @Nullable BigDecimal price,
            @Nullable UUID id,
            @Nullable Instant seenAt,
            @Nullable Instant plainUtc,
            @Nullable LocalDate day,
            @Nullable LocalTime clock,
            @Nullable LocalDateTime wall,
            @Nullable Mood mood,
            @Name("doc") @Nullable String json,
            Optional<String> note) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Blob(long id, byte[] data) {}

    @Pipeline
    static class Everythings extends Copy<Everything> {
        Everythings(Input<Everything> input, Output<Everything> output) {
            super(input, output);
        }
    }

    @Pipeline
    static class Blobs extends Copy<Blob> {
        Blobs(Input<Blob> input, Output<Blob> output) {
            super(input, output);
        }
    }

    private static final String COLUMNS = """
            (flag boolean, small smallint, boxed int, big bigint, single real, wide float8, letter char(1), text text,
             price numeric, id uuid, seen_at timestamptz, plain_utc timestamp, day date, clock time, wall timestamp,
             mood mood, doc jsonb, note varchar(9))""";

    @Test
    void everyTypeIsReadAndWrittenUnchangedInAnyZone() throws SQLException {
        postgres.execute("CREATE TYPE mood AS ENUM ('CALM', 'KEEN'); CREATE TABLE a " + COLUMNS + "; CREATE TABLE b "
                + COLUMNS + """
                ; INSERT INTO a VALUES (true, -7, 8, 9223372036854775807, 0.1, 1e-300, 'é', $$'); DROP TABLE a; --😀$$,
                    12345678901234567890.120, '00000000-0000-0001-0000-000000000002', '2026-03-29 01:30:00.123456Z',
                    '2026-03-29 02:30', '1582-10-10', '23:59:59.5', '2026-03-29 02:30', 'KEEN', '{"a": [1]}', 'hi');
                INSERT INTO a (flag, small, big, single, wide, letter) VALUES (false, 0, 0, 0, 'NaN', 'x')""");
        Database tokyo = Database.at(url()).property("options", "-c TimeZone=Asia/Tokyo");
        List<Everything> read = new ArrayList<>();

        quiet(TypesTest_EverythingsJob.of(() -> new Everythings(Jdbc.read(tokyo, "TABLE a"), context -> read::add)))
                .run();
        quiet(TypesTest_EverythingsJob.of(() -> new Everythings(Jdbc.read(tokyo, "TABLE a"), Jdbc.insert(tokyo, "b"))))
                .run();

        Everything first = new Everything(
                true,
                (short) -7,
                8,
                Long.MAX_VALUE,
                0.1f,
                1e-300,
                'é',
                "'); DROP TABLE a; --😀",
                new BigDecimal("12345678901234567890.120"),
                new UUID(1, 2),
                Instant.parse("2026-03-29T01:30:00.123456Z"),
                Instant.parse("2026-03-29T02:30:00Z"),
                LocalDate.of(1582, 10, 10),
                LocalTime.parse("23:59:59.5"),
                LocalDateTime.parse("2026-03-29T02:30"),
                Mood.KEEN,
                "{\"a\": [1]}",
                Optional.of("hi"));
        assertEquals(first, read.get(0));
        assertEquals(Optional.empty(), read.get(1).note());
        assertNull(read.get(1).boxed());
        assertEquals(postgres.rows("TABLE a"), postgres.rows("TABLE b"));
    }

    @Test
    void bytesPassAndNamesStayNames() throws SQLException {
        String table = "\"Odd \"\"one\"\"; DROP TABLE x --?\"";
        postgres.execute("CREATE TABLE " + table + " (\"ID\" bigint PRIMARY KEY, \"Da ta\" bytea)");
        Input<Blob> input = Jdbc.read(url(), "SELECT ?::bigint AS id, '\\x00ff'::bytea AS data", 5);

        quiet(TypesTest_BlobsJob.of(() -> new Blobs(input, Jdbc.upsert(url(), "public.Odd \"one\"; DROP TABLE x --?"))))
                .run();

        assertEquals(List.of("5|\\x00ff"), postgres.rows("TABLE " + table));
    }
}
