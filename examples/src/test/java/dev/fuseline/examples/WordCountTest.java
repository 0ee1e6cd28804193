package dev.fuseline.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import dev.fuseline.testsupport.ExpectedResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordCountTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 7})
    void countsThreeNovels(int parallelism) throws IOException {
        Path novels = ExpectedResults.data("text/en");
        Path totals = folder.resolve("totals.csv");

        WordCountJob.of(() -> new WordCount(novels, totals.toString()))
                .parallelism(parallelism)
                .run();

        ExpectedResults.assertMatches("word-totals.csv", totals);
    }

    @Test
    void readsOneLargeFileInParallel() throws IOException {
        Path text = Files.writeString(folder.resolve("text"), "To be, or not to be\n".repeat(60_000));
        Path totals = folder.resolve("totals.csv");

        JobResult result = WordCountJob.of(() -> new WordCount(text, totals.toString()))
                .parallelism(3)
                .run();

        Stream<SubtaskStatus> readers = result.status().subtasks().stream().filter(SubtaskStatus::isSource);
        assertEquals(3, readers.filter(reader -> reader.recordsIn() > 10_000).count());
        assertEquals(
                List.of("be,120000", "not,60000", "or,60000", "to,120000", "word,count"),
                Files.readAllLines(totals).stream().sorted().toList());
    }
}
