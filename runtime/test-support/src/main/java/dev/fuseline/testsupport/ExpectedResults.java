package dev.fuseline.testsupport;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The results of the public test data, which were computed without Fuseline. */
public final class ExpectedResults {
    private ExpectedResults() {}

    public static Path data(String name) {
        return Prerequisites.shared("data/" + name);
    }

    /** Holds a CSV file to one of the expected ones: the same header, and the same rows in any order. */
    public static void assertMatches(String expectedName, Path actual) throws IOException {
        assertEquals(withSortedRows(data("expected/" + expectedName)), withSortedRows(actual));
    }

    private static List<String> withSortedRows(Path file) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(file));
        Collections.sort(lines.subList(1, lines.size()));
        return lines;
    }
}
