package dev.fuseline.conformance.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A user's project on disk, for the tests that need a class path or module path of their own. */
final class Project {
    private final Path folder;
    private final List<String> files = new ArrayList<>();

    Project(Path folder) {
        this.folder = folder;
    }

    Path classes() {
        return folder.resolve("classes");
    }

    Project with(String file, String source) throws IOException {
        Path path = folder.resolve("src").resolve(file);
        Files.createDirectories(path.getParent());
        files.add(Files.writeString(path, source).toString());
        return this;
    }

    /** Runs javac, which finds the processor as a service, and returns all that it printed. */
    String javac(String... options) throws IOException {
        List<String> arguments =
                new ArrayList<>(List.of("-d", Files.createDirectories(classes()).toString()));
        arguments.addAll(List.of("-processorpath", classPath()));
        arguments.addAll(List.of(options));
        arguments.addAll(files);
        return run("javac", arguments);
    }

    /** The test's class path, after these folders. */
    static String classPath(Path... first) {
        return Stream.concat(Stream.of(first).map(Path::toString), Stream.of(System.getProperty("java.class.path")))
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** The jar or folder that holds a class. */
    static Path artifactOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    /** Puts an artifact into a module path. A folder becomes a jar whose name gives it the module name of the real one. */
    static void addModule(Path modulePath, Path artifact, String module) throws IOException {
        Path jar = Files.createDirectories(modulePath).resolve(module + ".jar");
        if (Files.isDirectory(artifact)) {
            assertEquals("", run("jar", List.of("-c0f", jar.toString(), "-C", artifact.toString(), ".")));
        } else {
            Files.copy(artifact, jar);
        }
    }

    private static String run(String tool, List<String> arguments) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        java.util.spi.ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments.toArray(String[]::new));
        return printed.toString().replace("\r\n", "\n");
    }
}
