package dev.fuseline.manual;

import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import dev.fuseline.testsupport.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks the code on one page of the manual.
 *
 * <p>Each {@code java} block is compiled in a package of its own, with the types that it names from the blocks before.
 * Unless it starts with a package, it gets the usual imports, and a body may be three dots. HTML comments just above a
 * block say more:
 *
 * <ul>
 *   <li>{@code given: DECLARATIONS}: imports, types, fields and methods that the rest of the page may use;
 *   <li>{@code error: TAG}: javac must refuse the block with that tag;
 *   <li>{@code from: PATH}: the block is an excerpt of that file;
 *   <li>{@code generated}: the block is an excerpt of a file that the processor writes for the page.
 * </ul>
 */
final class Page {
    private static final String USUAL_IMPORTS = Stream.of(
                    "dev.fuseline",
                    "dev.fuseline.io",
                    "dev.fuseline.runtime",
                    "dev.fuseline.runtime.metrics",
                    "dev.fuseline.formats",
                    "dev.fuseline.kafka",
                    "dev.fuseline.jdbc",
                    "dev.fuseline.web",
                    "dev.fuseline.flink",
                    "dev.fuseline.testing",
                    "java.util",
                    "java.util.function",
                    "java.util.concurrent",
                    "java.util.stream",
                    "java.time",
                    "java.time.temporal",
                    "java.io",
                    "java.nio.file",
                    "java.nio.charset",
                    "java.math",
                    "org.junit.jupiter.api",
                    "org.jspecify.annotations",
                    "static org.junit.jupiter.api.Assertions")
            .map(name -> "import " + name + ".*;\n")
            .collect(Collectors.joining("", "", "import java.net.URI;\n"));
    private static final Pattern NAME = Pattern.compile("\\b([A-Z]\\w*?)(Job|_\\w+)?\\b");
    private static final Pattern PACKAGE_IN_PATH = Pattern.compile("/line(\\d+)/");
    private static final String GIVEN = "Given";

    private final List<Block> blocks;
    private final List<String> problems = new ArrayList<>();

    // What the blocks so far have declared. A type's text starts with its imports.
    private final Map<String, String> types = new HashMap<>();
    private final Map<String, String> givenMembers = new LinkedHashMap<>();
    private String givenImports = "";

    private Page(String markdown) {
        blocks = Block.allIn(markdown);
    }

    /** What is wrong with the page's code, each problem with the line of its block. */
    static List<String> problemsOf(String markdown) throws IOException {
        Page page = new Page(markdown);
        page.check();
        return page.problems;
    }

    private void check() throws IOException {
        List<String> sound = new ArrayList<>();
        List<String> faulty = new ArrayList<>();
        for (Block block : blocks) {
            if (block.notes().containsKey("given")) {
                addGiven(Snippet.of(block.notes().get("given"), false));
            }
            if (block.isCompiled()) {
                (block.notes().containsKey("error") ? faulty : sound).addAll(sourcesOf(block));
            }
        }
        List<String> generated = new ArrayList<>();
        if (!sound.isEmpty()) {
            Compiled compiled = compile(sound);
            compiled.errors().forEach(error -> problems.add("line " + lineOf(error) + ": " + error));
            generated.addAll(compiled.generatedSources().values());
            generated.addAll(compiled.resources().values());
        }
        List<String> refusals = faulty.isEmpty() ? List.of() : compile(faulty).errors();
        for (Block block : blocks) {
            checkNotes(block, refusals, generated);
        }
    }

    private void checkNotes(Block block, List<String> refusals, List<String> generated) throws IOException {
        String tag = block.notes().get("error");
        List<String> errors =
                refusals.stream().filter(error -> lineOf(error) == block.line()).toList();
        if (tag != null && errors.stream().noneMatch(error -> error.contains("[" + tag + "]"))) {
            problems.add("line " + block.line() + ": javac does not say " + tag + ", but " + errors);
        }
        String file = block.notes().get("from");
        if (file != null
                && !block.isExcerptOf(Files.readString(Prerequisites.root().resolve(file)))) {
            problems.add("line " + block.line() + ": " + file + " does not read like this");
        }
        if (block.notes().containsKey("generated") && generated.stream().noneMatch(block::isExcerptOf)) {
            problems.add("line " + block.line() + ": the processor writes nothing like this for the page");
        }
    }

    private void addGiven(Snippet given) {
        givenImports += given.imports();
        given.types().forEach((name, text) -> types.put(name, USUAL_IMPORTS + givenImports + text));
        given.members().forEach((name, text) -> givenMembers.put(name, "static " + text + "\n"));
    }

    private List<String> sourcesOf(Block block) {
        String packageName = "line" + block.line();
        Snippet snippet = Snippet.of(block.code(), true);
        String imports = (snippet.isWholeFile() ? "" : USUAL_IMPORTS + givenImports) + snippet.imports();
        Map<String, String> own = new LinkedHashMap<>();
        snippet.types().forEach((name, text) -> own.put(name, imports + text));
        if (!block.notes().containsKey("error")) {
            types.putAll(own);
        }
        if (!snippet.members().isEmpty()) {
            own.put(
                    "Members",
                    imports + "abstract class Members {\n"
                            + String.join("\n", snippet.members().values()) + "}");
        }
        own.put(
                GIVEN,
                USUAL_IMPORTS + givenImports + "class " + GIVEN + " {\n" + String.join("", givenMembers.values())
                        + "}");
        List.copyOf(own.values()).forEach(text -> addTypesNamedIn(text, own));
        String header = "package " + packageName + "; import static " + packageName + "." + GIVEN + ".*;\n";
        return own.values().stream()
                .map(text -> header + text.replace(Snippet.OWN_PACKAGE, packageName))
                .toList();
    }

    private void addTypesNamedIn(String text, Map<String, String> found) {
        for (Matcher name = NAME.matcher(text); name.find(); ) {
            for (String candidate : List.of(name.group(), name.group(1))) {
                if (types.containsKey(candidate) && found.putIfAbsent(candidate, types.get(candidate)) == null) {
                    addTypesNamedIn(types.get(candidate), found);
                }
            }
        }
    }

    private static Compiled compile(List<String> sources) {
        return InMemoryCompiler.withProcessors(new FuselineProcessor())
                .options("-Xmaxerrs", "1000")
                .compile(sources);
    }

    private static int lineOf(String error) {
        Matcher path = PACKAGE_IN_PATH.matcher(error);
        return path.find() ? Integer.parseInt(path.group(1)) : 0;
    }
}
