package dev.fuseline.testsupport;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;

/** Assertions about messages, results, and work that runs on other threads. */
public final class Expect {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Expect() {}

    /** Waits for a condition, with enough patience for a loaded machine. */
    public static void until(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (long pause = 1_000_000; !holds(condition); pause = Math.min(pause + pause / 8, 50_000_000)) {
            if (System.nanoTime() - deadline > 0) {
                fail("Gave up waiting until " + what);
            }
            LockSupport.parkNanos(pause);
        }
    }

    public static void assertMentions(Object text, String... parts) {
        String whole = text instanceof Throwable thrown ? String.valueOf(thrown.getMessage()) : text.toString();
        for (String part : parts) {
            assertTrue(whole.contains(part), () -> "Expected \"" + part + "\" in:\n" + whole);
        }
    }

    /** Compares two multisets, and shows only where they differ. */
    public static void assertSameRows(Collection<String> expected, Collection<String> actual, String what) {
        Map<String, Integer> surplus = new TreeMap<>();
        actual.forEach(row -> surplus.merge(row, 1, Integer::sum));
        expected.forEach(row -> surplus.merge(row, -1, Integer::sum));
        surplus.values().removeIf(count -> count == 0);
        assertTrue(
                surplus.isEmpty(),
                () -> what + ": " + surplus.size() + " of " + expected.size() + " rows differ, first "
                        + surplus.entrySet().stream().limit(10).toList());
    }

    private static boolean holds(Callable<Boolean> condition) {
        try {
            return condition.call();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
