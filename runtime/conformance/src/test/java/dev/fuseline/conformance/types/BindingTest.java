package dev.fuseline.conformance.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.fuseline.conformance.types.Fixtures.Account;
import dev.fuseline.conformance.types.Fixtures.Colour;
import dev.fuseline.conformance.types.Fixtures.Person;
import dev.fuseline.conformance.types.Fixtures.Primitives;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BindingTest {
    private static final TypeProbe PROBE = TypeProbe.of("""
            class Subjects {
                Person person; Primitives primitives; Account account; Tree tree; Figure figure;
                int[] ints; TreeSet<String> sorted; EnumMap<Colour, Long> byColour; Pair<Thread, Object> odd;
                Form form;
                record Form(
                        @Name("Full name") String name, int age, @org.jspecify.annotations.Nullable Integer height,
                        List<Colour> likes) {}
            }
            """);

    @Test
    void fieldsCarryTheirNamesKindsAndNullness() {
        List<Field> fields = PROBE.recordType("form").fields();
        assertEquals(
                List.of(
                        "Full name STRING false false",
                        "age INT true false",
                        "height INT false true",
                        "likes LIST false false"),
                fields.stream()
                        .map(field -> field.name() + " " + field.type().kind() + " " + field.isPrimitive() + " "
                                + field.isNullable())
                        .toList());
        assertEquals(List.of(Colour.values()), fields.get(3).type().element().constants());
        assertEquals("Full name", PROBE.recordType("person").fields().get(0).name(), "read from a class file");
    }

    @Test
    void aRecordGoesThroughARowUnchanged() {
        Map.of(
                        "person", new Person("Ada", 36, null, List.of(Colour.RED)),
                        "primitives", new Primitives(true, (byte) -1, (short) -2, '\uffff', -4, -5, 0.1f, 0.2))
                .forEach((name, value) -> {
                    RecordType<Object> type = PROBE.recordType(name);
                    Row row = type.newRow();
                    type.spread(value, row);
                    assertEquals(value, type.build(row));
                });
    }

    @Test
    void anUnsetFieldOfAClassKeepsItsInitialValue() {
        RecordType<Object> type = PROBE.recordType("account");
        Row row = type.newRow();
        row.setObject(2, new long[] {1, 2});
        Account account = (Account) type.build(row);
        assertEquals(List.of(7L, 2L, "new"), List.of(account.id, account.totals[1], account.getLabel()));
        assertNotSame(account, type.copy(account));
    }

    @Test
    void containersAreMadeAsDeclared() {
        RecordType<Object> ints = PROBE.recordType("ints");
        assertEquals(List.of(1, 2), ints.elements(ints.fromElements(List.of(1, 2))));
        assertFalse(ints.allowsNullElements());
        assertEquals(
                "[a, b]",
                PROBE.recordType("sorted").fromElements(List.of("b", "a")).toString());
        assertInstanceOf(EnumMap.class, PROBE.recordType("byColour").fromEntries(Map.of(Colour.RED, 1L)));
    }

    @Test
    void recursiveAndSealedTypesAreDescribed() {
        RecordType<Object> tree = PROBE.recordType("tree");
        assertSame(tree, tree.fields().get(1).type().element());
        assertEquals(
                "[Dot, Circle, Ring, Plain]",
                PROBE.recordType("figure").variants().toString());
    }

    @Test
    void aTypeWithoutACodecIsStillDescribed() {
        RecordType<Object> odd = PROBE.recordType("odd");
        assertEquals(Kind.OTHER, odd.fields().get(0).type().kind());
        assertFalse(odd.canCopy());
    }
}
