package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.testing.PipelineDriver;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WordCountTest {
    @Test
    void countsEachWordOverAllLines() {
        // The driver stands in for the source and the sink, so the file is never opened.
        PipelineDriver driver = PipelineDriver.of(WordCountJob.of(() -> new WordCount(Path.of("unused"))));

        driver.send("lines", "To be, or not", "to be").finish();

        assertEquals(Set.of("to 2", "be 2", "or 1", "not 1"), Set.copyOf(driver.output("print")));
    }
}
