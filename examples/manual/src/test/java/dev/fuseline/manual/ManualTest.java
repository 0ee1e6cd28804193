package dev.fuseline.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.plan.Version;
import dev.fuseline.testsupport.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#\\s]+)[^)]*\\)");

    static List<String> pages() throws IOException {
        Path root = Prerequisites.root();
        try (Stream<Path> top = Files.list(root);
                Stream<Path> docs = Files.list(root.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .map(file -> root.relativize(file).toString())
                    .filter(name -> name.endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void codeCompilesAndLinksLeadSomewhere(String name) throws IOException {
        Path page = Prerequisites.root().resolve(name);
        String markdown = Files.readString(page);

        List<String> problems = new ArrayList<>(Page.problemsOf(markdown));
        LINK.matcher(markdown)
                .results()
                .filter(link -> !Files.exists(page.resolveSibling(link.group(1))))
                .forEach(link -> problems.add("there is no " + link.group(1)));

        assertTrue(problems.isEmpty(), name + "\n" + String.join("\n", problems));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pom.xml", "runtime/bom/pom.xml", "examples/starter/pom.xml", "docs/setup.md", "README.md"})
    void namesThisRelease(String file) throws IOException {
        assertTrue(Files.readString(Prerequisites.root().resolve(file)).contains(">" + Version.CURRENT + "<"));
    }

    @Test
    void everyKindOfMistakeIsFound() throws IOException {
        List<String> problems = Page.problemsOf("""
                <!-- given: record Click(String page) {} Click first; -->
                ```java
                String page = first.page();
                ```
                ```java
                @Sink void show(Click click) { click.url(); }
                ```
                <!-- error: FuselineNoSink -->
                ```java
                class Harmless {}
                ```
                <!-- from: LICENSE -->
                ```text
                Apache License
                ...
                No such line
                ```
                <!-- generated -->
                ```java
                neverWritten();
                ```
                """);

        assertEquals(
                List.of("line 5", "line 9", "line 13", "line 19"),
                problems.stream()
                        .map(problem -> problem.substring(0, problem.indexOf(':')))
                        .toList(),
                problems.toString());
    }
}
