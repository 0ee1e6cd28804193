package dev.fuseline.formats;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Input;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.job.ConfiguredJob;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The record types of the tests, as the processor describes them. */
@Pipeline
class Fixtures {
    static final RecordType<Order> ORDER = typeOf("orders");
    static final RecordType<Note> NOTE = typeOf("notes");
    static final RecordType<Stamped> STAMPED = typeOf("stamps");
    static final RecordType<Everything> EVERYTHING = typeOf("everything");
    static final RecordType<Quake> QUAKE = typeOf("quakes");

    record Order(long id, String customerName, BigDecimal price, LocalDate day) {
        Order {
            if (id < 0) {
                throw new IllegalArgumentException("negative id");
            }
        }
    }

    record Note(long id, String text) {}

    record Stamped(Instant time) {}

    record Quake(String id, Properties properties, Geometry geometry) {
        record Properties(double mag, Instant time, Integer felt) {}

        record Geometry(List<Double> coordinates) {}
    }

    enum Colour {
        RED,
        DARK_BLUE,
        NA
    }

    sealed interface Shape {}

    record Circle(double radius) implements Shape {}

    record Group(List<Shape> members) implements Shape {}

    record Primitives(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

    @SuppressWarnings("ArrayRecordComponent") // Compared through RandomValues.plain.
    record Everything(
            boolean z,
            byte b,
            short s,
            char c,
            int i,
            long l,
            float f,
            double d,
            Boolean boxedBoolean,
            Character boxedChar,
            Integer boxedInt,
            Float boxedFloat,
            Double boxedDouble,
            String text,
            BigInteger bigInteger,
            BigDecimal bigDecimal,
            UUID uuid,
            URI uri,
            Path path,
            Instant instant,
            Duration duration,
            LocalDate date,
            LocalTime time,
            LocalDateTime dateTime,
            OffsetTime offsetTime,
            OffsetDateTime offsetDateTime,
            ZonedDateTime zonedDateTime,
            ZoneId zone,
            ZoneOffset offset,
            Period period,
            Year year,
            YearMonth yearMonth,
            MonthDay monthDay,
            byte[] bytes,
            Colour colour,
            int[] numbers,
            List<String> list,
            Set<Colour> set,
            Map<String, Long> byName,
            Map<Note, List<Instant>> byRecord,
            Optional<String> optional,
            Primitives nested,
            Shape shape) {}

    @Source
    Input<Order> orders() {
        return Csv.read("unread");
    }

    @Source
    Input<Note> notes() {
        return Csv.read("unread");
    }

    @Source
    Input<Stamped> stamps() {
        return Csv.read("unread");
    }

    @Source
    Input<Everything> everything() {
        return Csv.read("unread");
    }

    @Source
    Input<Quake> quakes() {
        return Csv.read("unread");
    }

    @Sink(from = {"orders", "notes", "stamps", "everything", "quakes"})
    void ignore(Object record) {}

    @SuppressWarnings("unchecked")
    private static <T> RecordType<T> typeOf(String source) {
        return (RecordType<T>)
                ConfiguredJob.from(FixturesJob.of(Fixtures::new)).definition().recordType(source);
    }
}
