package dev.fuseline.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.KeyBy;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.runtime.JobRefusedException;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

class RecoveryTest {
    static final class Seen {
        int times;
    }

    static final class SeenAndMore {
        String note = "new";
        long times;
    }

    interface Words {
        @Source
        default List<String> words() {
            return List.of("a", "b", "a", "a");
        }

        @Sink(from = "count")
        default void print(String line) {}
    }

    @Pipeline
    static final class First implements Words {
        private transient int calls;

        @Transform(from = "words")
        @KeyBy
        @Parallelism(1)
        String count(String word, @State Seen seen) {
            return word + ++seen.times + " call " + ++calls;
        }
    }

    @Pipeline
    record Second() implements Words {
        @Transform(from = "words")
        @KeyBy
        String count(String word, @State SeenAndMore seen) {
            return word + ++seen.times + " " + seen.note;
        }
    }

    @Pipeline
    record Renamed() implements Words {
        @Transform(from = "words")
        @KeyBy
        String count(String word, @State Seen met) {
            return word + ++met.times;
        }
    }

    @Pipeline
    @Parallelism(1)
    record Generators() {
        @Source
        boolean polled(LongConsumer out, @State Seen position) {
            out.accept(position.times++);
            return position.times < 4;
        }

        @Source
        Input<Long> range() {
            return Inputs.range(10, 14);
        }

        @Sink(from = {"polled", "range"})
        void print(long number) {}
    }

    @Test
    void aCrashKeepsStateAndLosesFields() {
        PipelineDriver driver =
                first().start().send("words", "a", "a").crashAndRestore().send("words", "a");

        assertEquals(List.of("a1 call 1", "a2 call 2", "a3 call 1"), driver.output("print"));
    }

    @Test
    void itCanFollowEveryRecord() {
        PipelineDriver driver = first().crashAfterEveryRecord().start().send("words", "a", "a");

        assertEquals(List.of("a1 call 1", "a2 call 1"), driver.output("print"));
    }

    @Test
    void stateMovesIntoAChangedPipelineAtAnotherParallelism() {
        PipelineDriver driver = first().start().send("words", "a", "b");
        driver.take("print");

        driver.crashAndRestore(RecoveryTest_SecondJob.of(Second::new)).send("words", "a");
        driver.crashAndRestore(5).send("words", "a", "b");

        assertEquals(List.of("a2 new", "a3 new", "b2 new"), driver.output("print"));
    }

    @Test
    void stateThatNothingClaimsIsRefusedUnlessItIsDropped() {
        PipelineDriver driver = first().start().send("words", "a");

        JobRefusedException refusal = assertThrows(
                JobRefusedException.class, () -> driver.crashAndRestore(RecoveryTest_RenamedJob.of(Renamed::new)));
        assertTrue(refusal.getMessage().contains("count.seen: nothing in the pipeline claims"), refusal.getMessage());

        driver.send("words", "a");
        driver.crashAndRestore(RecoveryTest_RenamedJob.of(Renamed::new).dropState("count.seen"));
        assertEquals(
                List.of("a1 call 1", "a2 call 2", "a1"),
                driver.send("words", "a").output("print"));
    }

    @Test
    void keptSourcesOfEveryKindResumeWhereTheyWere() {
        PipelineDriver words = first().keep("words").start().read("words", 2).crashAndRestore();
        assertEquals(List.of("a", "b"), words.take("words"));
        assertEquals(List.of("a", "a"), words.finish().take("words"));

        PipelineDriver numbers = PipelineDriver.setup(RecoveryTest_GeneratorsJob.of(Generators::new))
                .keep("polled")
                .keep("range")
                .start();
        numbers.read("polled", 2).read("range", 1).crashAndRestore();
        assertEquals(List.of(0L, 1L, 10L), numbers.take("print"));
        assertEquals(
                List.of(2L, 3L, 11L, 12L, 13L), numbers.end("polled").finish().take("print"));
    }

    @Test
    void withoutAMaxDelayEventTimeCannotBeAdvanced() {
        PipelineDriver driver = first().start();

        String message = assertThrows(IllegalStateException.class, () -> driver.advanceEventTime(1))
                .getMessage();
        assertTrue(message.contains("Call finish()"), message);
    }

    private static DriverSetup first() {
        return PipelineDriver.setup(RecoveryTest_FirstJob.of(First::new));
    }
}
