package dev.fuseline.conformance.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.testing.PipelineDriver;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Whatever is combined on a method, the processor either refuses it in the user's file, or writes code that works. */
class RandomOperatorsTest {
    private static final Pattern REFUSAL =
            Pattern.compile("Random(\\d+)\\.java:\\d+: error: \\[Fuseline(?!InternalError)");

    @TestFactory
    List<DynamicTest> aFewHundred() {
        return check(0, 300);
    }

    @TestFactory
    @Tag("soak")
    Stream<DynamicTest> thousands() {
        return IntStream.range(1, 4).boxed().flatMap(round -> check(round * 1000, 1000).stream());
    }

    private static List<DynamicTest> check(int firstSeed, int count) {
        Set<Integer> seeds =
                IntStream.range(firstSeed, firstSeed + count).boxed().collect(Collectors.toCollection(TreeSet::new));
        for (String error : compile(seeds, "-proc:only").errors()) {
            Matcher refusal = REFUSAL.matcher(error);
            assertTrue(refusal.find(), error);
            seeds.remove(Integer.valueOf(refusal.group(1)));
        }
        assertTrue(seeds.size() > count / 4, "only " + seeds.size() + " are legal");
        Compiled compiled = compile(seeds, "-g:none").assertClean();
        return seeds.stream()
                .map(seed -> dynamicTest("seed " + seed, () -> run(compiled, seed)))
                .toList();
    }

    /** The engine, and the test kit with restores on the way, must give equally many results. */
    private static void run(Compiled compiled, int seed) throws ReflectiveOperationException {
        String name = "Random" + seed;
        String source = RandomOperator.source(seed);
        int results = Seen.byRunning(compiled, name, 2).size();
        try (PipelineDriver driver = PipelineDriver.setup(
                        Seen.job(compiled, name).parallelism(2))
                .sideTable("table", List.of(0L, 1L))
                .keep("a")
                .keep("b")
                .start()) {
            driver.read("a", 2)
                    .read("b", 3)
                    .crashAndRestore()
                    .read("a", 2)
                    .read("b", 1)
                    .crashAndRestore()
                    .finish();
            if (!source.contains("clock = true")) {
                assertEquals(results, driver.output("keep").size(), source);
            }
        }
    }

    private static Compiled compile(Set<Integer> seeds, String option) {
        return InMemoryCompiler.withProcessors(new FuselineProcessor())
                .options(option, "-Xmaxerrs", "100000")
                .compile(Stream.concat(
                                Stream.of(RandomOperator.FIXTURES),
                                seeds.stream().map(RandomOperator::source))
                        .toList());
    }
}
