package dev.fuseline.conformance.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Pipeline;
import dev.fuseline.plan.StreamGraph;
import dev.fuseline.plan.Version;
import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.runtime.Job;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import dev.fuseline.testsupport.JavaProcess;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor among modules, libraries and other releases. */
class SurroundingsTest {
    private static final String SHOUT = """
            package app;

            import dev.fuseline.*;
            import java.time.Duration;
            import java.util.List;

            @Pipeline
            public class Shout {
                record Word(String text, long time) {}

                private final Duration size;

                Shout(@Param(defaultValue = "1s") Duration size) { this.size = size; }

                @Source @EventTime("time") List<Word> words() { return List.of(new Word("a", 1), new Word("a", 2)); }

                @Sink @KeyBy("text") @Window(size = "${size}")
                void print(@Key String text, @Count long n) { System.out.println(text + n); }
            }
            """;

    private static final String FRAGMENT = """
            package library;

            import dev.fuseline.*;
            import java.util.List;
            import java.util.concurrent.*;
            import org.jspecify.annotations.Nullable;

            public abstract class Matching {
                public static class Memory { public int n; }

                @Source @EventTime public List<Long> left() { return List.of(1L, 2L, 3L, 4L); }

                @Transform(from = "left") public @Nullable Long not1(long n) { return n == 1 ? null : n; }

                @Transform(from = "not1") public CompletionStage<@Nullable Long> not2(long n) {
                    return CompletableFuture.completedFuture(n == 2 ? null : n);
                }

                @Transform(from = "not2") public boolean not3(long n, @State Memory memory) { return n != 3; }

                @Transform @Within(lower = "0s", upper = "0s")
                public String pairs(@Join(from = "left") long a, @Join(from = "not3") @Nullable Long b) { return a + " " + b; }
            }
            """;

    private static final String HEIR = """
            package app;

            @dev.fuseline.Pipeline
            public class Heir extends library.Matching {
                @dev.fuseline.Sink(from = "pairs") void print(String pair) { System.out.println(pair); }
            }
            """;

    private static final List<String> OUTER_JOIN = List.of("1 null", "2 null", "3 null", "4 4");

    @TempDir
    Path folder;

    @Test
    void aNamedModuleCompilesWithoutWarningsAndRuns() throws Exception {
        String modules = modulePath();
        Project app = project("app")
                .with(
                        "module-info.java",
                        "module app { requires transitive dev.fuseline;  requires dev.fuseline.runtime; exports app; }")
                .with("app/Shout.java", SHOUT);
        // These warnings are about the "requires" lines themselves, and about entries of the test's own class path.
        assertEquals(
                "",
                app.javac(
                        "-Xlint:all,-requires-automatic,-requires-transitive-automatic,-path",
                        "-Werror",
                        "-p",
                        modules));
        assertEquals(List.of("a2"), java("-p", modules + File.pathSeparator + app.classes(), "-m", "app/app.ShoutJob"));
    }

    @Test
    void aFragmentInAClassFileKeepsItsMeaning() throws Exception {
        Project library = project("library").with("library/Matching.java", FRAGMENT);
        assertEquals("", library.javac("-proc:none", "-parameters", "-cp", Project.classPath()));
        Project app = project("app").with("app/Heir.java", HEIR);
        assertEquals("", app.javac("-cp", Project.classPath(library.classes())));
        assertEquals(OUTER_JOIN, java("-cp", Project.classPath(library.classes(), app.classes()), "app.HeirJob"));
    }

    @Test
    void aFragmentInAnotherModuleKeepsItsMeaning() throws Exception {
        Project library = project("library").with("library/Matching.java", FRAGMENT);
        assertEquals("", library.javac("-g", "-cp", Project.classPath()));
        String modules = modulePath();
        Project.addModule(Path.of(modules), library.classes(), "library");
        Project app = project("app")
                .with("module-info.java", "module app { requires dev.fuseline.runtime; requires library; }")
                .with("app/Heir.java", HEIR);
        assertEquals("", app.javac("-p", modules));
        assertEquals(OUTER_JOIN, java("-p", modules + File.pathSeparator + app.classes(), "-m", "app/app.HeirJob"));
    }

    @Test
    void aFragmentThatLostItsParameterNamesIsRefused() throws IOException {
        Project library = project("library").with("library/Matching.java", FRAGMENT);
        assertEquals("", library.javac("-cp", Project.classPath()));
        assertOnlyError(
                project("app").with("app/Heir.java", HEIR).javac("-cp", Project.classPath(library.classes())),
                """
                Heir.java:4: error: [FuselineLostParameterName] The class file of not3() does not hold the names of its parameters.""",
                "compile that class with -parameters.",
                "This is in library.Matching.not3().");
    }

    @Test
    void aSecondBuildOverTheOutputOfTheFirstSucceeds() throws IOException {
        Project app = project("app").with("app/Shout.java", SHOUT);
        assertEquals("", app.javac("-cp", Project.classPath()));
        assertEquals("", app.javac("-cp", Project.classPath(app.classes())));
    }

    @Test
    void javacRefusesARuntimeOfAnotherRelease() throws IOException {
        String older =
                "package dev.fuseline.plan; public class Version { public static final String CURRENT = \"0.0.1\"; }";
        assertOnlyError(
                project("app")
                        .with("app/Shout.java", SHOUT)
                        .with("Version.java", older)
                        .javac("-cp", Project.classPath()),
                "Shout.java:8: error: [FuselineOtherRuntime] This is fuseline-processor " + Version.CURRENT
                        + ", but the runtime on the path is 0.0.1.");
    }

    @Test
    void theLaunchRefusesCodeFromAnotherRelease() throws Exception {
        Project older = project("older").with("app/Shout.java", SHOUT);
        Compiled generated = InMemoryCompiler.withProcessors(new FuselineProcessor())
                .options("-proc:only")
                .compile(SHOUT);
        for (Map.Entry<String, String> source : generated.generatedSources().entrySet()) {
            older.with(
                    source.getKey().replace('.', '/') + ".java",
                    source.getValue().replace(Version.CURRENT, "0.0.1"));
        }
        assertEquals("", older.javac("-proc:none", "-cp", Project.classPath()));
        String errors;
        try (JavaProcess process = start("-cp", Project.classPath(older.classes()), "app.ShoutJob")) {
            errors = process.exitsWith(1).err();
        }
        assertTrue(
                errors.contains("Shout was compiled by fuseline-processor 0.0.1, but this is fuseline-runtime "
                        + Version.CURRENT),
                errors);
        assertFalse(errors.contains("\tat "), errors);
    }

    private Project project(String name) {
        return new Project(folder.resolve(name));
    }

    private String modulePath() throws Exception {
        Path modules = folder.resolve("modules");
        Project.addModule(modules, Project.artifactOf(Pipeline.class), "dev.fuseline");
        Project.addModule(modules, Project.artifactOf(StreamGraph.class), "dev.fuseline.plan");
        Project.addModule(modules, Project.artifactOf(Job.class), "dev.fuseline.runtime");
        return modules.toString();
    }

    /** Runs a JVM to its end, and returns its lines of output, sorted. */
    private List<String> java(String... arguments) throws Exception {
        try (JavaProcess process = start(arguments)) {
            return process.exitsWith(0).out().lines().sorted().toList();
        }
    }

    private JavaProcess start(String... arguments) throws IOException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return JavaProcess.start(
                folder,
                Stream.concat(Stream.of(java.toString()), Stream.of(arguments)).toList(),
                Map.of());
    }

    private static void assertOnlyError(String printed, String... parts) {
        assertTrue(printed.endsWith("\n1 error\n") && Stream.of(parts).allMatch(printed::contains), printed);
    }
}
