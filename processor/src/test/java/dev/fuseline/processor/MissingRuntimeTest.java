package dev.fuseline.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** This module does not see the runtime. Every test that needs it is in {@code runtime/conformance}. */
class MissingRuntimeTest {
    @Test
    void theMissingDependencyIsNamed() {
        JavaFileObject source = JavaFileObjects.forSourceString("Alone", """
                @dev.fuseline.Pipeline
                class Alone {
                    @dev.fuseline.Source java.util.List<String> words() { return java.util.List.of(); }
                    @dev.fuseline.Sink void keep(String word) {}
                }
                """);
        Compilation compilation =
                Compiler.javac().withProcessors(new FuselineProcessor()).compile(source);
        assertThat(compilation).hadErrorCount(1);
        assertThat(compilation)
                .hadErrorContaining("[FuselineMissingRuntime] The code generated for Alone needs the Fuseline runtime")
                .inFile(source)
                .onLineContaining("class Alone");
        assertThat(compilation).hadErrorContaining("Add the dependency dev.fuseline:fuseline-runtime");
    }
}
