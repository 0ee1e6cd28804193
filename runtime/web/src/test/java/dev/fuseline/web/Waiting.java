package dev.fuseline.web;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;

final class Waiting {
    static final Duration PATIENCE = Duration.ofSeconds(90);

    private Waiting() {}

    /** Waits until the text holds a match of {@code regex}, and fails the test with that text if it never does. */
    static void until(Callable<String> text, String regex) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (String seen = text.call(); !Pattern.compile(regex).matcher(seen).find(); seen = text.call()) {
            assertTrue(System.nanoTime() < deadline, "No match of " + regex + " in:\n" + seen);
            Thread.sleep(50);
        }
    }
}
