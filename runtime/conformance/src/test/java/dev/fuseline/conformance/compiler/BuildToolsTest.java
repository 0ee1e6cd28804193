package dev.fuseline.conformance.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

/** The processor beside other processors, and behind the wrappers that build tools put around javac's services. */
class BuildToolsTest {
    private static final String USES_LATER_TYPES = """
            import dev.fuseline.*;
            import java.util.List;

            @Pipeline
            class Waiting {
                static final Class<?> JOB = WaitingJob.class;

                record Holder(First first) {}

                @Source List<Holder> holders() { return List.of(new Holder(new First(new Second("a")))); }

                @Sink @KeyBy(Second.PATH)
                void keep(@Key String key, Holder holder) { dev.fuseline.conformance.compiler.Seen.see(key + " " + holder); }
            }
            """;

    private static final String SMALL = """
            @dev.fuseline.Pipeline
            class Small {
                record Word(String text) {}
                @dev.fuseline.Source java.util.List<Word> words() { return java.util.List.of(); }
                @dev.fuseline.Sink @dev.fuseline.KeyBy void keep(Word word) {}
            }
            """;

    @Test
    void typesAndConstantsFromAnotherProcessorAreWaitedFor() throws ReflectiveOperationException {
        Processor other = new OneRecordPerRound(
                "First(Second second) {}", "Second(String text) { static final String PATH = \"first.second.text\"; }");
        Compiled compiled = InMemoryCompiler.withProcessors(other, new FuselineProcessor())
                .compile(USES_LATER_TYPES)
                .assertClean();
        assertEquals(List.of("a Holder[first=First[second=Second[text=a]]]"), Seen.byRunning(compiled, "Waiting", 2));
    }

    @Test
    void aTypeThatNeverComesIsLeftToJavacAndExplained() {
        Compiled compiled = InMemoryCompiler.withProcessors(new FuselineProcessor())
                .compile(SMALL.replace("String text", "Txet text"));
        assertEquals(1, compiled.errors().size(), compiled.errors()::toString);
        assertTrue(compiled.errors().get(0).contains("Txet"));
        assertOnly(
                compiled.warnings(),
                "Small.java:2: warning: [FuselineUnresolvedType] No job was written for Small, because the type Txet was never found.");
    }

    @Test
    void aForgottenImportOfAnAnnotationIsLeftToJavac() {
        Compiled compiled = InMemoryCompiler.withProcessors(new FuselineProcessor())
                .compile(SMALL.replace("@dev.fuseline.Sink", "@Sink"));
        assertTrue(
                compiled.errors().stream()
                        .anyMatch(error -> error.contains("cannot find symbol") && error.contains("Sink")),
                compiled.errors()::toString);
    }

    @Test
    void itIsIsolatingAsGradleDefinesThat() throws IOException {
        try (InputStream declared =
                FuselineProcessor.class.getResourceAsStream("/META-INF/gradle/incremental.annotation.processors")) {
            assertEquals(
                    FuselineProcessor.class.getName() + ",isolating",
                    new String(declared.readAllBytes(), StandardCharsets.UTF_8).strip());
        }
        List<String> origins = new ArrayList<>();
        Compiled compiled = compileWatchingFiler(
                        arguments -> origins.add(Arrays.toString((Element[]) arguments[arguments.length - 1])))
                .assertClean();
        int files = compiled.generatedSources().size() + compiled.resources().size();
        assertEquals(Collections.nCopies(files, "[Small]"), origins);
        assertEquals(
                Set.of("SmallJob.plan.txt", "SmallJob.plan.json", "SmallJob.plan.mmd"),
                compiled.resources().keySet());
    }

    @Test
    void aFileThatCannotBeWrittenIsReportedOnThePipeline() {
        Compiled compiled = compileWatchingFiler(arguments -> {
            throw new IOException("No space left on device");
        });
        assertOnly(
                compiled.errors(),
                "Small.java:2: error: [FuselineCannotWrite] A file for Small could not be written: No space left on device");
    }

    @Test
    void aFaultOfTheProcessorIsReportedOnThePipeline() {
        Compiled compiled = compileWatchingFiler(arguments -> {
            throw new IllegalStateException("a fault");
        });
        assertOnly(compiled.errors(), "Small.java:2: error: [FuselineInternalError] The processor failed on Small.");
        assertOnly(compiled.errors(), "IllegalStateException: a fault");
    }

    private static void assertOnly(List<String> messages, String part) {
        assertTrue(messages.size() == 1 && messages.get(0).contains(part), messages::toString);
    }

    /** Sees the arguments of each call to the {@link Filer}. */
    private interface Watcher {
        void see(Object[] arguments) throws IOException;
    }

    private static Compiled compileWatchingFiler(Watcher watcher) {
        Processor real = new FuselineProcessor();
        Processor wrapped = proxy(
                Processor.class,
                (self, method, arguments) -> method.getName().equals("init")
                        ? method.invoke(real, watched((ProcessingEnvironment) arguments[0], watcher))
                        : method.invoke(real, arguments));
        return InMemoryCompiler.withProcessors(wrapped).compile(SMALL);
    }

    private static ProcessingEnvironment watched(ProcessingEnvironment real, Watcher watcher) {
        Filer filer = proxy(Filer.class, (self, method, arguments) -> {
            watcher.see(arguments);
            return method.invoke(real.getFiler(), arguments);
        });
        return proxy(
                ProcessingEnvironment.class,
                (self, method, arguments) ->
                        method.getName().equals("getFiler") ? filer : method.invoke(real, arguments));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(BuildToolsTest.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    @SupportedAnnotationTypes("*")
    private static final class OneRecordPerRound extends AbstractProcessor {
        private final Iterator<String> records;

        OneRecordPerRound(String... records) {
            this.records = List.of(records).iterator();
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (records.hasNext()) {
                String record = records.next();
                try (java.io.Writer out = processingEnv
                        .getFiler()
                        .createSourceFile(record.substring(0, record.indexOf('(')))
                        .openWriter()) {
                    out.write("record " + record);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }
}
