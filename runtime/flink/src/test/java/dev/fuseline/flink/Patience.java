package dev.fuseline.flink;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for what other processes do. */
final class Patience {
    private static final Duration LIMIT = Duration.ofMinutes(2);

    private Patience() {}

    /** Asks until the answer is the expected one. A server that does not answer yet is asked again. */
    static <T> void awaitEquals(T expected, Callable<T> actual) throws Exception {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (System.nanoTime() - deadline < 0) {
            try {
                if (expected.equals(actual.call())) {
                    return;
                }
                Thread.sleep(150);
            } catch (IOException notYet) {
                Thread.sleep(300);
            }
        }
        assertEquals(expected, actual.call());
    }
}
