package dev.fuseline.testsupport;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** What a test needs beyond the checkout. Where it is missing the test is skipped, or fails under {@code CI=true}. */
public final class Prerequisites {
    private Prerequisites() {}

    /** The top folder of the checkout. */
    public static Path root() {
        return Path.of(System.getProperty("fuseline.root", "")).toAbsolutePath();
    }

    /** A file or folder of the public test data, which lies in {@code shared} beside the checkout. */
    public static Path shared(String relativePath) {
        Path path = root().resolveSibling("shared").resolve(relativePath);
        require(Files.exists(path), path + " is missing");
        return path;
    }

    /** Skips or fails the test unless {@code present}. */
    public static void require(boolean present, String whatIsMissing) {
        if ("true".equals(System.getenv("CI"))) {
            assertTrue(present, whatIsMissing);
        }
        assumeTrue(present, whatIsMissing);
    }
}
