package dev.fuseline.conformance.time;

import static dev.fuseline.conformance.time.Trial.assertSameElements;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.conformance.time.Grouping.Group;
import dev.fuseline.testing.PipelineDriver;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Windows of local days, and windows that follow the clock. */
class CalendarAndClockTest {
    record Tally(String key, TimeWindow window, long count) {}

    @Pipeline
    record Days(@Param Duration maxDelay) {
        @Source
        @EventTime(value = "time", maxDelay = "${maxDelay}", late = EventTime.Late.DROP)
        List<Event> events() {
            return List.of();
        }

        // Here the clocks changed at midnight, so 4 November 2018 began at one o'clock.
        @Transform(from = "events")
        @KeyBy("name")
        @Window(size = "1d", zone = "America/Sao_Paulo")
        Tally daily(@Key String name, TimeWindow window, @Count long count) {
            return new Tally(name, window, count);
        }

        @Transform(from = "events")
        @KeyBy("name")
        @Window(size = "3d", slide = "1d", zone = "America/New_York")
        Tally threeDays(@Key String name, TimeWindow window, @Count long count) {
            return new Tally(name, window, count);
        }

        @Sink(from = {"daily", "threeDays"})
        void rows(Tally tally) {}
    }

    @Pipeline
    record ByClock() {
        @Source
        List<String> names() {
            return List.of();
        }

        @Transform(from = "names")
        @KeyBy
        @Window(size = "10ms", clock = true)
        Tally tumbling(@Key String name, TimeWindow window, @Count long count) {
            return new Tally(name, window, count);
        }

        @Transform(from = "names")
        @KeyBy
        @Window(size = "25ms", slide = "10ms", offset = "3ms", clock = true)
        Tally sliding(@Key String name, TimeWindow window, @Count long count) {
            return new Tally(name, window, count);
        }

        @Transform(from = "names")
        @KeyBy
        @Window(gap = "7ms", clock = true)
        Tally sessions(@Key String name, TimeWindow window, @Count long count) {
            return new Tally(name, window, count);
        }

        @Sink(from = {"tumbling", "sliding", "sessions"})
        void rows(Tally tally) {}
    }

    @ParameterizedTest
    @MethodSource("dev.fuseline.conformance.time.Trial#seeds")
    void localDaysFollowTheCalendarAcrossAChangeOfClocks(long seed) {
        List<String> starts = List.of("2018-11-02T00:00:00Z", "2018-02-16T00:00:00Z", "2018-03-09T00:00:00Z");
        long start = Instant.parse(starts.get((int) (seed % 3))).toEpochMilli();
        Trial trial = new Trial(seed).times(start, Duration.ofMinutes(30));
        Duration maxDelay = trial.maxDelay();
        PipelineDriver driver = trial.send(List.of(CalendarAndClockTest_DaysJob.of(() -> new Days(maxDelay))), "events")
                .finish();

        List<Event> events = trial.onTime("events");
        assertSameElements(tallies(days(1, "America/Sao_Paulo"), events), driver.output("daily"), "daily");
        assertSameElements(tallies(days(3, "America/New_York"), events), driver.output("threeDays"), "three days");
    }

    @Test
    void aLocalDayHasTwentyThreeOrTwentyFiveHours() {
        PipelineDriver driver = PipelineDriver.of(CalendarAndClockTest_DaysJob.of(() -> new Days(Duration.ZERO)));
        for (String noon : List.of("2018-02-17T12:00:00Z", "2018-11-04T12:00:00Z")) {
            driver.send("events", Event.of(1, Instant.parse(noon).toEpochMilli(), 0));
        }

        List<Duration> lengths = driver.finish().<Tally>output("daily").stream()
                .map(day ->
                        Duration.between(day.window().startTime(), day.window().endTime()))
                .toList();
        assertEquals(List.of(Duration.ofHours(25), Duration.ofHours(23)), lengths);
    }

    @ParameterizedTest
    @MethodSource("dev.fuseline.conformance.time.Trial#seeds")
    void clockWindowsCloseAsTheClockPassesThem(long seed) {
        Random random = new Trial(seed).random;
        PipelineDriver driver = PipelineDriver.setup(CalendarAndClockTest_ByClockJob.of(ByClock::new))
                .races(seed)
                .start();
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < 80; i++) {
            driver.advanceClock(Duration.ofMillis(random.nextInt(random.nextInt(10) == 0 ? 40 : 4)));
            events.add(Event.of(random.nextInt(4), driver.now().toEpochMilli(), 0));
            driver.send("names", events.get(i).name());
            if (random.nextInt(10) == 0) {
                driver.crashAndRestore(1 + random.nextInt(4));
            }
        }
        driver.advanceClock(Duration.ofMillis(25));

        Duration ten = Duration.ofMillis(10);
        Grouping sliding = Grouping.sliding(Duration.ofMillis(25), ten, Duration.ofMillis(3));
        assertSameElements(tallies(Grouping.sliding(ten, ten, ten), events), driver.output("tumbling"), "tumbling");
        assertSameElements(tallies(sliding, events), driver.output("sliding"), "sliding");
        assertSameElements(
                tallies(Grouping.sessions(Duration.ofMillis(7)), events), driver.output("sessions"), "sessions");
    }

    private static Grouping days(int length, String zoneName) {
        ZoneId zone = ZoneId.of(zoneName);
        return times -> times.stream()
                .map(time -> LocalDate.ofInstant(Instant.ofEpochMilli(time), zone))
                .flatMap(day -> day.minusDays(length - 1).datesUntil(day.plusDays(1)))
                .distinct()
                .map(first -> new TimeWindow(midnight(first, zone), midnight(first.plusDays(length), zone)))
                .toList();
    }

    private static long midnight(LocalDate day, ZoneId zone) {
        return day.atStartOfDay(zone).toInstant().toEpochMilli();
    }

    private static List<Tally> tallies(Grouping grouping, List<Event> events) {
        List<Tally> tallies = new ArrayList<>();
        for (Group group : grouping.groups(events, true)) {
            tallies.add(new Tally(group.key(), group.window(), group.events().size()));
        }
        return tallies;
    }
}
