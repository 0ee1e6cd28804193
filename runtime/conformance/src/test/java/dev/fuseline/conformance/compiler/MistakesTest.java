package dev.fuseline.conformance.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.processor.message.Message;
import dev.fuseline.testsupport.InMemoryCompiler;
import dev.fuseline.testsupport.Prerequisites;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Compiles the pipelines in {@code resources/mistakes}. Each is one paragraph with one mistake, and holds what javac
 * must say about it in {@code //!} lines, whose caret points at the line above.
 */
class MistakesTest {
    private static final Pattern EXPECTATION = Pattern.compile("(?m)^//!.*\n");
    private static final Pattern CLASS = Pattern.compile("(?:class|record|interface|enum) (\\w+)");

    /** These need a class path or a compiler of their own, and so have tests of their own. */
    private static final Set<Message> TESTED_APART = Set.of(
            Message.MISSING_RUNTIME,
            Message.OTHER_RUNTIME,
            Message.UNRESOLVED_TYPE,
            Message.CANNOT_WRITE,
            Message.INTERNAL_ERROR,
            Message.LOST_PARAMETER_NAME);

    private static final Map<Path, String> sources = new LinkedHashMap<>();
    private static List<Diagnostic<? extends JavaFileObject>> diagnostics;

    @BeforeAll
    static void compile() throws IOException {
        for (Path file : Golden.filesIn("mistakes")) {
            sources.put(file, EXPECTATION.matcher(Golden.read(file)).replaceAll(""));
        }
        diagnostics = InMemoryCompiler.withProcessors(new FuselineProcessor())
                .options("-Xmaxerrs", "1000", "-proc:only", "-Xlint:-auxiliaryclass")
                .compile(List.copyOf(sources.values()))
                .diagnostics();
    }

    @TestFactory
    List<DynamicTest> eachMistakeGivesItsMessageAndNoOther() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Map.Entry<Path, String> source : sources.entrySet()) {
            String actual = withMessages(source.getValue());
            List<String> found = List.of(actual.split("\n\n"));
            List<String> expected =
                    List.of(Golden.expected(source.getKey(), actual).split("\n\n"));
            boolean mistaken = !source.getKey().endsWith("Fixtures.java");
            for (int i = 0; i < found.size(); i++) {
                Matcher type = CLASS.matcher(found.get(i));
                if (type.find()) {
                    int paragraph = i;
                    tests.add(dynamicTest(type.group(1), () -> {
                        assertEquals(expected.get(paragraph), found.get(paragraph));
                        long errors = found.get(paragraph)
                                .lines()
                                .filter(line -> line.contains("^ [Fuseline"))
                                .count();
                        assertTrue(
                                type.group(1).startsWith("Several") ? errors > 1 : errors == (mistaken ? 1 : 0),
                                found.get(paragraph));
                    }));
                }
            }
        }
        return tests;
    }

    @Test
    void everyMessageIsAnErrorInTheUsersOwnFile() {
        for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics) {
            assertEquals(Diagnostic.Kind.ERROR, diagnostic.getKind(), diagnostic::toString);
            assertTrue(sources.containsValue(sourceOf(diagnostic)), diagnostic::toString);
        }
    }

    @Test
    void everyMessageOfTheCatalogueIsProvoked() {
        List<Message> untested = Stream.of(Message.values())
                .filter(message -> !TESTED_APART.contains(message))
                .filter(message -> diagnostics.stream()
                        .map(MistakesTest::text)
                        .noneMatch(wording(message).asMatchPredicate()))
                .toList();
        assertEquals(List.of(), untested);
    }

    @Test
    void theManualHasOneSectionForEachTag() throws IOException {
        List<String> sections = Golden.read(Prerequisites.root().resolve("docs/errors.md"))
                .lines()
                .filter(line -> line.startsWith("### "))
                .map(line -> line.substring(4))
                .sorted()
                .toList();
        assertEquals(
                Stream.of(Message.values())
                        .map(Message::tag)
                        .distinct()
                        .sorted()
                        .toList(),
                sections);
    }

    private static Pattern wording(Message message) {
        String literals = Stream.of(message.template().split("%(\\d\\$)?s", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*"));
        return Pattern.compile("\\[" + message.tag() + "] " + literals + ".*", Pattern.DOTALL);
    }

    private static String withMessages(String source) {
        List<String> lines = source.lines().map(line -> line + "\n").collect(Collectors.toCollection(ArrayList::new));
        for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics) {
            if (source.equals(sourceOf(diagnostic))) {
                String margin = "//!" + " ".repeat((int) Math.max(0, diagnostic.getColumnNumber() - 4));
                int line = (int) diagnostic.getLineNumber() - 1;
                lines.set(
                        line,
                        lines.get(line) + margin + "^ " + text(diagnostic).replace("\n", "\n" + margin + "  ") + "\n");
            }
        }
        return String.join("", lines);
    }

    private static String text(Diagnostic<? extends JavaFileObject> diagnostic) {
        return diagnostic.getMessage(Locale.ROOT).lines().map(String::strip).collect(Collectors.joining("\n"));
    }

    private static String sourceOf(Diagnostic<? extends JavaFileObject> diagnostic) {
        try {
            return diagnostic.getSource() == null
                    ? ""
                    : diagnostic.getSource().getCharContent(true).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
