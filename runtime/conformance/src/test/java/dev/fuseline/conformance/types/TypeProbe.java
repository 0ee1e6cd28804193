package dev.fuseline.conformance.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.fuseline.processor.types.TypeCatalog;
import dev.fuseline.processor.types.TypeCode;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Runs the processor's type code alone. Each field of the class {@code Subjects} names a type, and for each the probe
 * generates all the code that the catalog allows.
 */
final class TypeProbe {
    private static final String IMPORTS = """
            package probe;
            import dev.fuseline.*;
            import dev.fuseline.conformance.types.Fixtures.*;
            import java.io.*;
            import java.math.*;
            import java.time.*;
            import java.util.*;
            import java.util.concurrent.*;
            """;

    private final Compiled compiled;

    private TypeProbe(Compiled compiled) {
        this.compiled = compiled;
    }

    static TypeProbe of(String source) {
        return new TypeProbe(inspect(source, (catalog, fields) -> {}).assertClean());
    }

    /** Lets {@code inspector} ask the catalog about the fields' types while javac runs. */
    static Compiled inspect(String source, BiConsumer<TypeCatalog, Map<String, TypeMirror>> inspector) {
        return InMemoryCompiler.withProcessors(new Prober(inspector)).compile(IMPORTS + source);
    }

    Compiled compiled() {
        return compiled;
    }

    <T> TypeCodec<T> codec(String field, Class<? super T> type) {
        return generated(field + "Codec");
    }

    TypeCodec<Object> codec(String field) {
        return generated(field + "Codec");
    }

    Comparator<Object> comparator(String field) {
        return generated(field + "Comparator");
    }

    RecordType<Object> recordType(String field) {
        return generated(field + "Type");
    }

    int hash(String field, Object value) {
        return (Integer) compiled.call("probe.Probe", field + "Hash", value);
    }

    void assign(String field, Object to, Object from) {
        compiled.call("probe.Probe", field + "Assign", to, from);
    }

    /** Calls a static method of {@code Subjects}. */
    Object call(String method, Object... arguments) {
        return compiled.call("probe.Subjects", method, arguments);
    }

    /** Writes and reads a value, and checks on the way that the stored schema describes exactly its bytes. */
    static <T> T roundTrip(TypeCodec<T> codec, T value) {
        ByteWriter out = new ByteWriter(1);
        codec.schema().write(out);
        codec.write(value, out);
        ByteReader skipping = new ByteReader(out.toByteArray());
        Schema stored = Schema.read(skipping);
        assertEquals(codec.schema(), stored);
        ByteReader in = new ByteReader(out.array(), skipping.position(), skipping.remaining());
        stored.skip(skipping);
        assertFalse(skipping.hasMore(), "the schema describes too few bytes");
        T read = codec.read(in);
        assertFalse(in.hasMore(), "the codec read too few bytes");
        return read;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private <T> T generated(String method) {
        return (T) compiled.call("probe.Probe", method);
    }

    private static final class Prober extends AbstractProcessor {
        private final BiConsumer<TypeCatalog, Map<String, TypeMirror>> inspector;
        private boolean done;

        Prober(BiConsumer<TypeCatalog, Map<String, TypeMirror>> inspector) {
            this.inspector = inspector;
        }

        @Override
        public Set<String> getSupportedAnnotationTypes() {
            return Set.of("*");
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (!done) {
                done = true;
                probe(processingEnv.getElementUtils().getTypeElement("probe.Subjects"));
            }
            return false;
        }

        private void probe(TypeElement subjects) {
            TypeCatalog catalog = TypeCatalog.of(processingEnv, subjects);
            Map<String, TypeMirror> fields = new LinkedHashMap<>();
            for (VariableElement field : ElementFilter.fieldsIn(subjects.getEnclosedElements())) {
                fields.put(field.getSimpleName().toString(), field.asType());
            }
            inspector.accept(catalog, fields);
            if (!catalog.declarationProblems().isEmpty()) {
                return;
            }
            TypeCode code = new TypeCode(catalog, ClassName.get("probe", "Types"));
            TypeSpec.Builder probe = TypeSpec.classBuilder("Probe");
            fields.forEach((name, type) -> addMethods(probe, name, type, catalog, code));
            write(probe.build());
            code.typeSpec().ifPresent(this::write);
        }

        private static void addMethods(
                TypeSpec.Builder probe, String name, TypeMirror type, TypeCatalog catalog, TypeCode code) {
            if (catalog.bindingProblem(type).isEmpty()) {
                probe.addMethod(returning(name + "Type", code.recordType(type)).build());
            }
            if (catalog.codecProblem(type).isEmpty()) {
                probe.addMethod(returning(name + "Codec", code.codec(type)).build());
            }
            if (catalog.orderProblem(type).isEmpty()) {
                probe.addMethod(
                        returning(name + "Comparator", code.comparator(type)).build());
            }
            if (catalog.keyProblem(type).isEmpty()) {
                probe.addMethod(returning(name + "Hash", code.hash(type, CodeBlock.of("value")))
                        .addParameter(TypeName.get(type), "value")
                        .build());
            }
            if (catalog.stateProblem(type).isEmpty()) {
                probe.addMethod(MethodSpec.methodBuilder(name + "Assign")
                        .addModifiers(Modifier.STATIC)
                        .addParameter(TypeName.get(type), "to")
                        .addParameter(TypeName.get(type), "from")
                        .addStatement("$L", code.assign(type, CodeBlock.of("to"), CodeBlock.of("from")))
                        .build());
            }
        }

        private static MethodSpec.Builder returning(String name, CodeBlock value) {
            return MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.STATIC)
                    .returns(Object.class)
                    .addStatement("return $L", value);
        }

        private void write(TypeSpec type) {
            try {
                JavaFile.builder("probe", type).build().writeTo(processingEnv.getFiler());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
