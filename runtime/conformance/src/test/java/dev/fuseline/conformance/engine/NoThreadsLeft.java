package dev.fuseline.conformance.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails a test whose jobs leave a thread behind. */
final class NoThreadsLeft implements BeforeEachCallback, AfterEachCallback {
    private Set<Thread> before = Set.of();

    /** The live threads whose names start so. */
    static Set<Thread> threads(String prefix) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(prefix))
                .collect(Collectors.toCollection(HashSet::new));
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        before = threads("fuseline-");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Set<Thread> left = threads("fuseline-");
        left.removeAll(before);
        assertEquals(Set.of(), left);
    }
}
