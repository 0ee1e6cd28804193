package dev.fuseline.conformance.compiler;

import dev.fuseline.testsupport.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Expected text that is kept in test resources. Running with {@code -Dfuseline.golden=rewrite} updates it, for review. */
final class Golden {
    private Golden() {}

    static Path file(String name) {
        return Prerequisites.root()
                .resolve("runtime/conformance/src/test/resources")
                .resolve(name);
    }

    /** The text that the file holds, after a rewrite if one was asked for. */
    static String expected(Path file, String actual) throws IOException {
        if ("rewrite".equals(System.getProperty("fuseline.golden"))) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, actual);
        }
        return read(file);
    }

    static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }

    /** The files of a folder of test resources, by name. */
    static List<Path> filesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(file(folder))) {
            return files.sorted().toList();
        }
    }
}
