package dev.fuseline.conformance.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.CountDistinct;
import dev.fuseline.KeyBy;
import dev.fuseline.Max;
import dev.fuseline.Mean;
import dev.fuseline.Min;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.Top;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.testing.PipelineDriver;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Aggregates at the edges of their types. */
class AggregateTest {
    record Day(LocalDate date) {}

    record Reading(
            String key,
            long whole,
            int small,
            double real,
            float rough,
            @Nullable Day day) {}

    @Pipeline
    record Extremes() {
        @Source
        List<Reading> readings() {
            return List.of();
        }

        @Transform(from = "readings")
        @KeyBy("key")
        @Window(untilEnd = true)
        String bounds(
                @Min("whole") long least,
                @Max("whole") long most,
                @Mean("whole") double mean,
                @Min("real") double lowest,
                @Max("rough") float highest,
                @CountDistinct("real") long reals,
                @Max("day.date") LocalDate last,
                @Top(by = "day.date", n = 1) List<Reading> latest,
                @Top(by = "real", n = 2) List<Reading> top) {
            List<Double> topReals = top.stream().map(Reading::real).toList();
            return Arrays.asList(least, most, mean, lowest, highest, reals, last, latest.size(), topReals)
                    .toString();
        }

        @Sink
        void rows(String row) {}
    }

    @Pipeline
    record Sums() {
        @Source
        List<Reading> readings() {
            return List.of();
        }

        @Transform
        @KeyBy("key")
        @Window(untilEnd = true)
        long sums(@Sum("whole") long whole, @Sum("small") int small) {
            return whole + small;
        }

        @Sink
        void rows(long row) {}
    }

    @Test
    void theLargestAndSmallestValuesSurviveACrash() {
        Day day = new Day(LocalDate.of(2024, 2, 29));
        assertEquals(
                "[9223372036854775807, 9223372036854775807, 9.223372036854776E18, -0.0, -1.5, 3, 2024-02-29, 1, [NaN, NaN]]",
                bounds(
                        new Reading("a", Long.MAX_VALUE, 0, 0.0, -2.5f, null),
                        new Reading("a", Long.MAX_VALUE, 0, -0.0, -1.5f, day),
                        new Reading("a", Long.MAX_VALUE, 0, Double.NaN, Float.NEGATIVE_INFINITY, new Day(null)),
                        new Reading("a", Long.MAX_VALUE, 0, Double.longBitsToDouble(-1), -3f, null)));
    }

    @Test
    void nullsAlongAPathAreSkipped() {
        assertEquals(
                "[-9223372036854775808, -9223372036854775808, -9.223372036854776E18, 1.0, 2.0, 1, null, 0, [1.0]]",
                bounds(new Reading("a", Long.MIN_VALUE, 0, 1, 2, null)));
    }

    @Test
    void aSumThatOverflowsFailsTheJob() {
        assertFails("does not fit a long", new Reading("a", Long.MAX_VALUE, 0, 0, 0, null));
        assertFails("does not fit an int", new Reading("a", 0, Integer.MAX_VALUE, 0, 0, null));
    }

    @Test
    void aNullKeyFailsTheJob() {
        assertFails("the key \"key\" of a record is null", new Reading(null, 0, 0, 0, 0, null));
    }

    private static String bounds(Reading... readings) {
        return PipelineDriver.setup(AggregateTest_ExtremesJob.of(Extremes::new))
                .crashAfterEveryRecord()
                .start()
                .sendAll("readings", List.of(readings))
                .finish()
                .<String>output("rows")
                .get(0);
    }

    private static void assertFails(String message, Reading twice) {
        PipelineDriver driver = PipelineDriver.of(AggregateTest_SumsJob.of(Sums::new));
        JobFailedException failure = assertThrows(
                JobFailedException.class,
                () -> driver.send("readings", twice, twice).finish());
        assertEquals("sums", failure.operator());
        assertTrue(failure.getMessage().contains(message), failure.getMessage());
    }
}
