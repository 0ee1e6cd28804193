package dev.fuseline.testing;

import static dev.fuseline.testing.Timestamped.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.io.Rejected;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.testing.Shop.Order;
import dev.fuseline.testing.Shop.Product;
import dev.fuseline.testing.Shop.Sale;
import dev.fuseline.testing.Shop.Takings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class PipelineDriverTest {
    private final List<String> log = new ArrayList<>();
    private final Job job = ShopJob.of(() -> new Shop(log::add));

    @Test
    void showsEveryOutputAsSoonAsTheRecordIsSent() {
        Order cake = new Order("cake", 2_000);
        PipelineDriver driver = shop(job).start().send("orders", new Order("tea", 1_000), cake);

        assertEquals(List.of(at(1_000, new Sale("tea", 3))), driver.timestamped("price"));
        assertEquals(List.of(cake), driver.output("price.unknown"));
        assertEquals(1, driver.counter("price", "unknown"));
        assertEquals(3, driver.gauge("price", "price"));
        assertEquals(List.of(), driver.output("report"));
        assertEquals(List.of(), log);
    }

    @Test
    void eventTimeClosesWindowsAndMakesRecordsLate() {
        PipelineDriver driver = shop(job).start().send("orders", new Order("tea", 1_000), new Order("tea", 2_000));

        assertEquals(List.of(), driver.advanceEventTime(59_998).take("report"));
        assertEquals(1, driver.stateEntries("takings"));
        driver.advanceEventTime(Instant.ofEpochSecond(60));
        assertEquals(List.of(new Takings("tea", 2, 6)), driver.take("report"));
        assertEquals(0, driver.stateEntries("takings"));

        driver.send("orders", new Order("tea", 60_000), new Order("tea", 60_001))
                .finish();
        assertEquals(1, driver.lateCount("orders"));
        assertEquals(List.of(new Takings("tea", 1, 3)), driver.take("report"));
    }

    @Test
    void aRejectedRowGoesToItsOutput() {
        Rejected row = Rejected.of("orders.csv", 7, new byte[] {'?'}, "no time");

        assertEquals(List.of(row), shop(job).start().send("orders", row).output("unreadable"));
    }

    @Test
    void keysAreSharedOutAsInARealJob() {
        List<Order> orders =
                IntStream.range(0, 30).mapToObj(i -> new Order("p" + i, i)).toList();

        assertEquals(
                Set.of("0/2", "1/2"),
                Set.copyOf(shop(job).start().sendAll("orders", orders).output("audit")));
        PipelineDriver three = shop(job.parallelism(3)).start().sendAll("orders", orders);
        assertEquals(Set.of("0/3", "1/3", "2/3"), Set.copyOf(three.output("audit")));
    }

    @Test
    void racesChangeTheOrderBetweenChannelsAndASeedRepeatsIt() {
        assertEquals(raced(1), raced(1));
        assertNotEquals(raced(1), raced(2));
        assertEquals(Set.copyOf(raced(1)), Set.copyOf(raced(2)));
    }

    @Test
    void aKeptSinkRunsWithItsLifecycle() {
        try (PipelineDriver driver = shop(job.parallelism(1)).keep("audit").start()) {
            driver.send("orders", new Order("cake", 0)).crashAndRestore();
        }

        assertEquals(List.of("open", "0/1", "close", "open", "close"), log);
    }

    @Test
    void aFailureNamesItsOperatorAndClosesThePipeline() {
        PipelineDriver driver = shop(job.parallelism(1)).keep("audit").start().send("orders", new Order("tea", 0));

        JobFailedException failure =
                assertThrows(JobFailedException.class, () -> driver.send("orders", new Order("", 0)));

        assertEquals("price", failure.operator());
        assertInstanceOf(IllegalArgumentException.class, failure.getCause());
        assertEquals(List.of("open", "close"), log);
        assertEquals(List.of(new Sale("tea", 3)), driver.output("price"));
        assertThrows(IllegalStateException.class, driver::finish);
    }

    @Test
    void aSideTableThatIsNotGivenReadsItsOwnInput() {
        assertFails("no catalogue here", () -> PipelineDriver.of(job));
    }

    @Test
    void theClockMovesOnlyWhenTold() {
        Instant start = Instant.parse("2030-01-01T00:00:00Z");
        PipelineDriver driver = shop(job).clock(start).start();

        assertEquals(
                start.plusSeconds(90),
                driver.advanceClock(Duration.ofSeconds(90)).now());
        assertFails("cannot go back", () -> driver.advanceClock(Duration.ofSeconds(-1)));
    }

    @Test
    void aMistakeInTheTestIsNamedAndLeavesThePipelineRunning() {
        PipelineDriver driver = shop(job).sequences("orders", 2).start();
        Order tea = new Order("tea", 0);

        assertFails("Did you mean \"takings\"?", () -> driver.output("taking"));
        assertFails("It has: orders[0], orders[1]", () -> driver.send("orders", tea));
        assertFails("gives Order, but was sent tea", () -> driver.send("orders[0]", "tea"));
        assertFails("call sendAll", () -> driver.send("orders[0]", List.of(tea)));
        assertFails("has ended", () -> driver.end("orders[1]").send("orders[1]", tea));
        assertFails("is replaced", () -> driver.read("orders", 1));
        assertFails("no operator \"prise\"", () -> driver.counter("prise", "unknown"));
        assertFails("test the Output with Job.run()", () -> shop(job).keep("report"));
        assertFails("no side table", () -> shop(job).sideTable("product", List.of()));
        assertEquals(1, driver.send("orders[0]", tea).finish().output("report").size());
    }

    private List<Object> raced(long seed) {
        PipelineDriver driver = shop(job).sequences("orders", 2).races(seed).start();
        IntStream.range(0, 40).forEach(i -> driver.send("orders[" + i % 2 + "]", new Order("p" + i, i)));
        return driver.output("price.unknown");
    }

    private static DriverSetup shop(Job job) {
        return PipelineDriver.setup(job).sideTable("products", List.of(new Product("tea", 3)));
    }

    private static void assertFails(String expected, Executable action) {
        String message = assertThrows(RuntimeException.class, action).getMessage();
        assertTrue(message.contains(expected), message);
    }
}
