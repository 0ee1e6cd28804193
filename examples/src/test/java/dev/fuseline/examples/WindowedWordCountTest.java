package dev.fuseline.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.examples.WindowedWordCount.Message;
import dev.fuseline.examples.WindowedWordCount.Tally;
import dev.fuseline.testing.PipelineDriver;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindowedWordCountTest {
    private final PipelineDriver driver =
            PipelineDriver.of(WindowedWordCountJob.of(() -> new WindowedWordCount(Path.of("unread"))));

    @Test
    void aMinuteClosesTenSecondsAfterItsEnd() {
        driver.send("messages", at(5, "red, RED"), at(63, "green"), at(58, "red"));
        assertEquals(List.of(), driver.take("counts"));

        driver.send("messages", at(71, "green"));
        assertEquals(List.of(new Tally(Instant.EPOCH, "red", 3)), driver.take("counts"));

        driver.finish();
        assertEquals(List.of(new Tally(Instant.ofEpochSecond(60), "green", 2)), driver.take("counts"));
    }

    @Test
    void aLateMessageIsReportedAndNotCounted() {
        driver.send("messages", at(50, "prompt"), at(39, "tardy")).finish();

        assertEquals(List.of(at(39, "tardy")), driver.output("tooLate"));
        assertEquals(List.of(new Tally(Instant.EPOCH, "prompt", 1)), driver.output("counts"));
    }

    private static Message at(int second, String text) {
        return new Message(Instant.ofEpochSecond(second), text);
    }
}
