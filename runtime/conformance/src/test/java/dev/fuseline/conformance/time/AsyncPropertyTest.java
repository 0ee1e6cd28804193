package dev.fuseline.conformance.time;

import static dev.fuseline.conformance.time.Trial.assertSameElements;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.fuseline.EventTime;
import dev.fuseline.InFlight;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Records;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.conformance.time.Grouping.Group;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.testing.PipelineDriver;
import dev.fuseline.testing.Timestamped;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Asynchronous maps whose calls complete in any order, long after the watermark has passed their records. */
class AsyncPropertyTest {
    /** Answers a call with its own argument, when the test says so. */
    static final class Service {
        private record Call(Event event, CompletableFuture<Event> answer) {}

        private final List<Call> open = new ArrayList<>();
        private boolean prompt;

        CompletionStage<Event> call(Event event) {
            if (prompt) {
                return CompletableFuture.completedFuture(event);
            }
            open.add(new Call(event, new CompletableFuture<>()));
            return open.get(open.size() - 1).answer();
        }

        void answerSome(Random random) {
            while (!open.isEmpty() && random.nextInt(3) > 0) {
                Call call = open.remove(random.nextInt(open.size()));
                call.answer().complete(call.event());
            }
        }

        void answerAll() {
            prompt = true;
            open.forEach(call -> call.answer().complete(call.event()));
        }
    }

    @Pipeline
    static final class Lookups {
        private final Service service;

        Lookups(Service service) {
            this.service = service;
        }

        @Source
        @EventTime(value = "time", maxDelay = "10ms", late = EventTime.Late.DROP)
        Input<Event> events() {
            return Inputs.queue(new LinkedBlockingQueue<>());
        }

        @Transform(from = "events")
        @InFlight(max = 1000, timeout = "5s")
        CompletionStage<Event> ordered(Event event) {
            return service.call(event);
        }

        @Transform(from = "events")
        @InFlight(max = 1000, ordered = false)
        CompletionStage<Event> unordered(Event event) {
            return service.call(event);
        }

        @Transform(from = {"ordered", "unordered"})
        @KeyBy("name")
        @Window(size = "10ms")
        List<Event> windows(@Records List<Event> events) {
            return events;
        }

        @Sink
        void rows(List<Event> events) {}
    }

    private final Service service = new Service();
    private final Job job = AsyncPropertyTest_LookupsJob.of(() -> new Lookups(service));

    @ParameterizedTest
    @MethodSource("dev.fuseline.conformance.time.Trial#seeds")
    void everyResultLeavesOnceAndBeforeItsWindowCloses(long seed) {
        Duration ten = Duration.ofMillis(10);
        Trial trial = new Trial(seed, ten);
        PipelineDriver driver =
                trial.afterEachRecord(() -> service.answerSome(trial.random)).send(List.of(job), "events");
        service.answerAll();
        driver.finish();

        List<Event> events = new ArrayList<>(trial.onTime("events"));
        List<Timestamped<Event>> dated = events.stream()
                .map(event -> Timestamped.at(event.time(), event))
                .toList();
        assertSameElements(dated, driver.timestamped("ordered"), "ordered");
        assertSameElements(dated, driver.timestamped("unordered"), "unordered");
        events.addAll(trial.onTime("events"));
        List<Group> groups = Grouping.sliding(ten, ten, Duration.ZERO).groups(events, true);
        assertSameElements(groups.stream().map(Group::events).toList(), driver.output("windows"), "windows");
    }

    @Test
    void onlyAnOrderedMapWaitsForEarlierCallsEvenThroughACrash() {
        Event first = Event.of(1, 1, 1);
        Event second = Event.of(1, 2, 2);
        PipelineDriver driver = PipelineDriver.of(job).send("events", first);
        service.prompt = true;
        driver.send("events", second);
        assertEquals(List.of(), driver.output("ordered"));
        assertEquals(List.of(second), driver.output("unordered"));

        driver.crashAndRestore(3);
        assertEquals(List.of(first, second), driver.output("ordered"));
        assertEquals(List.of(second, first), driver.output("unordered"));
    }

    @Test
    void aCallThatTakesTooLongFailsTheJob() {
        PipelineDriver driver = PipelineDriver.of(job).send("events", Event.of(1, 1, 1));
        driver.advanceClock(Duration.ofMillis(4999));

        JobFailedException failure =
                assertThrows(JobFailedException.class, () -> driver.advanceClock(Duration.ofMillis(1)));
        assertEquals("ordered", failure.operator());
        assertInstanceOf(TimeoutException.class, failure.getCause());
    }

    @Test
    void aFailedCallFailsTheJobWithItsOwnException() {
        PipelineDriver driver = PipelineDriver.of(job).send("events", Event.of(1, 1, 1));
        IOException refused = new IOException("refused");
        service.open.forEach(call -> call.answer().completeExceptionally(refused));

        assertEquals(
                refused, assertThrows(JobFailedException.class, driver::finish).getCause());
    }
}
