package dev.fuseline.conformance.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.plan.Version;
import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Keeps all that is generated for two small pipelines in {@code resources/golden}, so that a change to it gets read. */
class GeneratedCodeTest {
    @Test
    void aRunningCountWithAMain() throws IOException {
        assertWritesItsGoldenFile("SocketWordCount");
    }

    @Test
    void anEmbeddedSlidingWindow() throws IOException {
        assertWritesItsGoldenFile("PageViews");
    }

    private static void assertWritesItsGoldenFile(String pipeline) throws IOException {
        Compiled compiled = InMemoryCompiler.withProcessors(new FuselineProcessor())
                .compile(Golden.read(Golden.file("golden/" + pipeline + ".java")))
                .assertClean();
        String actual = String.join("\n", compiled.generatedSources().values()).replace(Version.CURRENT, "VERSION");
        assertEquals(
                Golden.expected(Golden.file("golden/" + pipeline + ".generated.txt"), actual),
                actual,
                "If the change is meant, run this test with -Dfuseline.golden=rewrite and review the difference.");
    }
}
