package dev.fuseline.conformance.time;

import static dev.fuseline.testing.Timestamped.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.InTimeOrder;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.OnTimer;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Timestamp;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.testing.PipelineDriver;
import dev.fuseline.testing.Timestamped;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

/** Where event time comes from, what holds it back, and what is late. */
class EventTimeTest {
    @Pipeline
    record Idle() {
        @Source
        @EventTime(maxDelay = "1s", idleAfter = "30s", maxAhead = "1h")
        Input<Long> times() {
            return Inputs.queue(new LinkedBlockingQueue<>());
        }

        @Transform
        @Window(size = "1m")
        long counts(@Count long count) {
            return count;
        }

        @Sink(from = {"counts", "times.late"})
        void rows(long row) {}
    }

    @Pipeline
    record Parsed() {
        @Source
        Input<String> lines() {
            return Inputs.queue(new LinkedBlockingQueue<>());
        }

        @Transform
        @EventTime(maxDelay = "0s", late = EventTime.Late.FAIL, zone = "Europe/Paris")
        LocalDateTime parse(String line) {
            return LocalDateTime.parse(line);
        }

        @Sink
        void rows(LocalDateTime time) {}
    }

    record Order(int id, long timer) {}

    @Pipeline
    record Alarms() {
        @Source
        @EventTime(value = "time", maxDelay = "100ms", late = EventTime.Late.DROP)
        List<Event> events() {
            return List.of();
        }

        @Source
        List<Order> orders() {
            return List.of();
        }

        @Transform(from = "events")
        @KeyBy("id")
        void alarm(Event event, KeyContext key) {
            key.setEventTimer(event.value());
        }

        @Transform(from = "orders")
        @KeyBy("id")
        void alarm(Order order, KeyContext key) {
            key.cancelEventTimer(order.timer());
        }

        @OnTimer("alarm")
        long ring(@Timestamp long time) {
            return time;
        }

        @Transform(from = "events")
        @KeyBy("id")
        @InTimeOrder
        void sorted(Event event, KeyContext key) {
            key.setEventTimer(event.value());
        }

        @OnTimer("sorted")
        long ringSorted(@Timestamp long time) {
            return time;
        }

        @Transform(from = {"alarm", "sorted"})
        @Window(untilEnd = true)
        long total(@Count long count) {
            return count;
        }

        @Sink
        void rows(long count) {}
    }

    @Test
    void eachSequenceIsJudgedAloneAndTheSlowestHoldsTheWatermark() {
        PipelineDriver driver = twoSequences();
        driver.send("times[0]", 10_000L, 200_000L, 150_000L);
        assertEquals(List.of(), driver.output("counts"));

        driver.send("times[1]", 20_000L, 60_999L);
        assertEquals(List.of(), driver.output("counts"));

        driver.send("times[1]", 61_000L);
        assertEquals(List.of(at(59_999, 2L)), driver.timestamped("counts"));
        assertEquals(List.of(at(Timestamped.NO_TIME, 150_000L)), driver.timestamped("times.late"));

        driver.end("times[1]");
        assertEquals(List.of(2L, 2L), driver.output("counts"));
    }

    @Test
    void aQuietStreamClosesItsWindowsByTheClock() {
        PipelineDriver driver = twoSequences().send("times[0]", 50_000L);

        driver.advanceClock(Duration.ofSeconds(29));
        assertEquals(List.of(), driver.output("counts"));

        driver.advanceClock(Duration.ofSeconds(1));
        assertEquals(List.of(1L), driver.output("counts"));

        driver.crashAndRestore(3).send("times[1]", 55_000L);
        assertEquals(List.of(55_000L), driver.output("times.late"));
    }

    @Test
    void aRecordFromTheFutureFailsBeforeItMakesOthersLate() {
        PipelineDriver driver = twoSequences().send("times[0]", 3_600_000L);

        JobFailedException failure = assertThrows(JobFailedException.class, () -> driver.send("times[0]", 3_600_001L));
        assertTrue(failure.getMessage().contains("more than maxAhead"), failure.getMessage());
    }

    @Test
    void aParsingTransformDatesRecordsInItsZoneAndCanFailOnALateOne() {
        PipelineDriver driver = PipelineDriver.of(EventTimeTest_ParsedJob.of(Parsed::new));
        driver.send("lines", "2024-07-01T12:00");
        assertEquals(
                List.of(at(Instant.parse("2024-07-01T10:00:00Z"), LocalDateTime.parse("2024-07-01T12:00"))),
                driver.timestamped("rows"));

        driver.crashAndRestore(3);
        JobFailedException failure =
                assertThrows(JobFailedException.class, () -> driver.send("lines", "2024-07-01T11:59"));
        assertEquals("parse", failure.operator());
        assertTrue(failure.getMessage().contains("60000 ms behind"), failure.getMessage());
    }

    @Test
    void anInputWithoutEventTimeHoldsNothingBack() {
        PipelineDriver driver = alarms().send("events", Event.of(1, 0, 10), Event.of(1, 0, 20));
        driver.send("orders", new Order(1, 10)).advanceEventTime(20);

        assertEquals(List.of(at(20, 20L)), driver.timestamped("alarm"));
    }

    @Test
    void aTimerInThePastFiresWithoutBeingLateDownstream() {
        PipelineDriver driver = alarms().advanceEventTime(500).send("events", Event.of(1, 550, 10));
        driver.advanceEventTime(600);

        assertEquals(List.of(at(501, 10L)), driver.timestamped("alarm"));
        assertEquals(List.of(at(550, 10L)), driver.timestamped("sorted"));
    }

    @Test
    void timersAtTheEndsOfTimeFire() {
        PipelineDriver driver = alarms().send("events", Event.of(1, 0, Long.MAX_VALUE), Event.of(1, 0, Long.MIN_VALUE));
        driver.send("events", Event.of(2, 0, Long.MAX_VALUE)).crashAndRestore().finish();

        assertEquals(List.of(6L), driver.output("total"));
    }

    private static PipelineDriver twoSequences() {
        return PipelineDriver.setup(EventTimeTest_IdleJob.of(Idle::new))
                .sequences("times", 2)
                .start();
    }

    private static PipelineDriver alarms() {
        return PipelineDriver.of(EventTimeTest_AlarmsJob.of(Alarms::new));
    }
}
