package dev.fuseline.conformance.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs the odd but legal pipelines in {@code resources/unusual}. Each has a constant {@code EXPECTED} that
 * lists its results, sorted as text.
 */
class UnusualPipelinesTest {
    private static final List<String> sources = new ArrayList<>();
    private static Compiled chained;

    @BeforeAll
    static void compile() throws IOException {
        for (Path file : Golden.filesIn("unusual")) {
            sources.add(Golden.read(file));
        }
        chained = javac().compile(sources).assertClean();
    }

    @TestFactory
    List<DynamicTest> giveTheirResultsWhenChained() throws ReflectiveOperationException {
        return runAll(chained, 1);
    }

    @TestFactory
    List<DynamicTest> giveTheirResultsUnchainedAndInParallel() throws ReflectiveOperationException {
        List<String> unchained = sources.stream()
                .map(source -> source.replace("@Pipeline ", "@Pipeline @Chain(Chain.Mode.DISABLE) "))
                .toList();
        return runAll(javac().compile(unchained).assertClean(), 3);
    }

    @Test
    void anotherBuildInAnotherOrderAndLocaleWritesTheSameBytes() {
        List<String> reversed = new ArrayList<>(sources);
        Collections.reverse(reversed);
        Locale locale = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
        try {
            Compiled again = javac().options("-proc:only").compile(reversed);
            assertEquals(
                    chained.generatedSources().keySet(),
                    again.generatedSources().keySet());
            chained.generatedSources()
                    .forEach((name, text) ->
                            assertEquals(text, again.generatedSources().get(name)));
            assertEquals(chained.resources(), again.resources());
        } finally {
            Locale.setDefault(locale);
        }
    }

    @Test
    void theEclipseCompilerGivesTheSamePlansAndAcceptsTheCode(@TempDir Path out) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-17", "-nowarn", "-encoding", "UTF-8", "-d", out.toString(), "-s", out.toString()));
        arguments.addAll(
                List.of("-cp", System.getProperty("java.class.path"), "-processor", FuselineProcessor.class.getName()));
        Golden.filesIn("unusual").forEach(file -> arguments.add(file.toString()));
        StringWriter log = new StringWriter();
        boolean compiled = BatchCompiler.compile(
                arguments.toArray(String[]::new), new PrintWriter(log), new PrintWriter(log), null);
        assertTrue(compiled, log::toString);
        assertFalse(chained.resources().isEmpty());
        for (Map.Entry<String, String> plan : chained.resources().entrySet()) {
            assertEquals(plan.getValue(), Files.readString(out.resolve(plan.getKey())), plan.getKey());
        }
    }

    private static InMemoryCompiler javac() {
        // The files hold many classes each, which javac would warn of wherever one is named.
        return InMemoryCompiler.withProcessors(new FuselineProcessor()).options("-Xlint:-auxiliaryclass");
    }

    private static List<DynamicTest> runAll(Compiled compiled, int parallelism) throws ReflectiveOperationException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String name : compiled.classFiles().keySet()) {
            if (compiled.generatedSources().containsKey(name.replace('$', '_') + "Job")) {
                java.lang.reflect.Field field = compiled.load(name).getDeclaredField("EXPECTED");
                field.setAccessible(true);
                Object expected = field.get(null);
                tests.add(dynamicTest(
                        name,
                        () -> assertEquals(expected, String.join(" | ", Seen.byRunning(compiled, name, parallelism)))));
            }
        }
        assertEquals(String.join("", sources).split("@Pipeline ", -1).length - 1, tests.size());
        return tests;
    }
}
