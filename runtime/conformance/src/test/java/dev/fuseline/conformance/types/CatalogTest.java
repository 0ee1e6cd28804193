package dev.fuseline.conformance.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.processor.types.DeclarationProblem;
import dev.fuseline.processor.types.FieldPath;
import dev.fuseline.processor.types.PathLookup;
import dev.fuseline.processor.types.TypeCatalog;
import dev.fuseline.processor.types.TypeProblem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
    private static final Map<String, String> ANSWERS = new HashMap<>();

    @BeforeAll
    static void askTheCatalog() {
        TypeProbe.inspect("""
                @Pipeline(immutable = {Subjects.Vouched.class, Subjects.Tags.class})
                class Subjects {
                    Times times; Figure figure; Tree tree; Account account; Vouched vouched; Sealed sealed; Tags tags;
                    Order order; Hidden hidden; Secret secret; Stamped stamped; Inner inner; Runnable task; Nest<String> nest;
                    byte[] bytes; Base base; Pair<String, List<String>> listed; Loose loose; Pair<Locale, int[]> local;
                    String text; Primitives primitives; Object object; Pair<?, String> wild; Holder holder;

                    record Line(Thread worker) {}
                    record Order(List<Line> lines, Person buyer) {}
                    private record Hidden() {}
                    record Nest<T>(Nest<List<T>> next) {}
                    record Tags(List<String> names) {}
                    record Loose(String name) {
                        @Override public boolean equals(Object o) { return o instanceof Loose l && l.name.equalsIgnoreCase(name); }
                        @Override public int hashCode() { return name.length(); }
                    }
                    static class Vouched { int count; }
                    static final class Sealed { private final String text = String.valueOf(1); }
                    static class Secret { private int count; }
                    static class Stamped { final long created = System.nanoTime(); }
                    static class Holder { final Secret secret = new Secret(); }
                    class Inner {}
                }
                """, CatalogTest::ask).assertClean();
    }

    private static void ask(TypeCatalog catalog, Map<String, TypeMirror> fields) {
        fields.forEach((name, type) -> {
            ANSWERS.put("immutable " + name, String.valueOf(catalog.isImmutable(type)));
            ANSWERS.put("codec " + name, text(catalog.codecProblem(type)));
            ANSWERS.put("copy " + name, text(catalog.copyProblem(type)));
            ANSWERS.put("key " + name, text(catalog.keyProblem(type)));
            ANSWERS.put("order " + name, text(catalog.orderProblem(type)));
            ANSWERS.put("state " + name, text(catalog.stateProblem(type)));
            ANSWERS.put("components " + name, catalog.primitiveComponents(type).toString());
            for (String path : List.of("", "buyer.age", "buyer.agee", "label", "id", "size")) {
                ANSWERS.put("path " + name + ":" + path, text(catalog.path(type, path)));
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            immutable times   | true
            immutable figure  | true
            immutable vouched | true
            immutable sealed  | true
            immutable tree    | false
            immutable account | false
            immutable bytes   | false
            immutable object  | false
            codec order   | At Order.lines[].worker, Thread has no built-in codec. Use another type, or add a @CodecFor
            codec hidden  | Hidden is not visible
            codec secret  | Secret has a field 'count' that generated code cannot reach. Remove 'private'
            codec holder  | At Holder.secret, Secret has a field 'count'
            codec stamped | Stamped has a final field 'created'
            codec inner   | Inner is an inner class. Make it static.
            codec wild    | Pair<?, String> has a wildcard
            codec nest    | At Nest<String>.next.next
            codec local   | At Pair<Locale, int[]>.first, Locale has no built-in codec
            copy local    | fine
            key figure    | fine
            key tags      | fine
            key bytes     | byte[] compares by identity
            key base      | Base compares by identity
            key vouched   | Vouched compares by identity
            key listed    | At Pair<String, List<String>>.second, List<String> is mutable
            key loose     | Loose has an equals method of its own
            order account | fine
            order task    | Runnable has no built-in codec, and is not Comparable
            state account | fine
            state secret  | Secret has a field 'count' that generated code cannot reach
            state tree    | Tree is not a mutable class of your own with a constructor that takes no arguments
            components primitives | Optional[[z, b, s, c, i, l, f, d]]
            components tree       | Optional.empty
            path text:            | java.lang.String r false
            path account:id       | long r.id false
            path account:label    | java.lang.String r.getLabel() r.getLabel() == null
            path order:buyer.age  | java.lang.Integer (r.buyer() == null ? null : r.buyer().age()) r.buyer() == null
            path order:buyer.agee | agee is not in [name, age, height, likes]
            path text:size        | size is not in []
            """)
    void answers(String question, String start) {
        assertTrue(ANSWERS.get(question).startsWith(start), ANSWERS.get(question));
    }

    @Test
    void codecMethodsThatCannotBeUsedAreReported() {
        List<String> messages = new ArrayList<>();
        TypeProbe.inspect(
                """
                class Subjects {
                    Subjects(int parameter) {}
                    @CodecFor static String wrongType() { return null; }
                    @CodecFor static Codec<Date> first() { return null; }
                    @CodecFor static Codec<Date> second() { return null; }
                    @CodecFor static Codec<File> needy(int size) { return null; }
                    @CodecFor private static Codec<Locale> hidden() { return null; }
                    @CodecFor Codec<BitSet> dependent() { return null; }
                }
                """,
                (catalog, fields) -> catalog.declarationProblems().stream()
                        .map(DeclarationProblem::message)
                        .forEach(messages::add));
        assertEquals(5, messages.size(), messages.toString());
        for (String expected : List.of(
                "wrongType() must return Codec<T>",
                "both supply a codec for Date",
                "needy() must take no parameters",
                "hidden() or its type is not visible",
                "dependent() must be static")) {
            assertTrue(messages.toString().contains(expected), messages.toString());
        }
    }

    private static String text(Optional<TypeProblem> problem) {
        return problem.map(TypeProblem::message).orElse("fine");
    }

    private static String text(PathLookup lookup) {
        if (lookup instanceof PathLookup.Unknown unknown) {
            return unknown.step() + " is not in " + unknown.known();
        }
        FieldPath path = ((PathLookup.Found) lookup).path();
        return path.type() + " " + path.read(CodeBlock.of("r")) + " " + path.isNull(CodeBlock.of("r"));
    }
}
