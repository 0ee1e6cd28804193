package dev.fuseline.conformance.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.conformance.types.Fixtures.Bags;
import dev.fuseline.conformance.types.Fixtures.Circle;
import dev.fuseline.conformance.types.Fixtures.Colour;
import dev.fuseline.conformance.types.Fixtures.Dot;
import dev.fuseline.conformance.types.Fixtures.Pair;
import dev.fuseline.conformance.types.Fixtures.Plain;
import dev.fuseline.conformance.types.Fixtures.Ring;
import dev.fuseline.runtime.spi.KeyGroups;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HashAndOrderTest {
    private static final TypeProbe PROBE = TypeProbe.of("""
            class Subjects {
                String text; long number; Long box; Colour colour; Figure figure; Instant instant; BigDecimal exact;
                Pair<String, Colour> pair; Pair<Integer, Integer> cell; Pair<String, Double> reading; Bags bags;
                Times times; Texts texts; Swapped swapped;
                record Swapped(Colour second, String first) {}
                static Swapped swapped() { return new Swapped(Colour.RED, "a"); }
            }
            """);

    /** Checkpoints hold keys in the key groups that these hashes pick. */
    @Test
    void hashesNeverChange() {
        assertEquals("word".hashCode(), PROBE.hash("text", "word"));
        assertEquals(Long.hashCode(-3), PROBE.hash("number", -3L));
        assertEquals(Long.hashCode(-3), PROBE.hash("box", -3L));
        assertEquals("GREEN".hashCode(), PROBE.hash("colour", Colour.GREEN));
        assertEquals(31 * 2 + 5, PROBE.hash("instant", Instant.ofEpochSecond(2, 5)));
        assertEquals(31 * 150 + 2, PROBE.hash("exact", new BigDecimal("1.50")));
        assertEquals(KeyGroups.combine('a', "RED".hashCode()), PROBE.hash("pair", new Pair<>("a", Colour.RED)));
        assertEquals(KeyGroups.combine('a', 0), PROBE.hash("pair", new Pair<>("a", null)));
        assertEquals(KeyGroups.combine("Dot".hashCode(), 0), PROBE.hash("figure", new Dot()));
    }

    @Test
    void reorderingFieldsKeepsTheHash() {
        assertEquals(PROBE.hash("pair", new Pair<>("a", Colour.RED)), PROBE.hash("swapped", PROBE.call("swapped")));
    }

    @Test
    void aGridOfSmallNumbersSpreadsOverKeyGroups() {
        int[] keys = new int[KeyGroups.COUNT];
        for (int i = 0; i < 128 * 128; i++) {
            keys[KeyGroups.ofHash(PROBE.hash("cell", new Pair<>(i / 128, i % 128)))]++;
        }
        assertTrue(Arrays.stream(keys).allMatch(count -> count > 0 && count < 48), Arrays.toString(keys));
    }

    @Test
    void recordsSortByTheirFieldsWithNullsFirst() {
        assertAscending(
                "reading",
                new Pair<>(null, 9.0),
                new Pair<>("a", null),
                new Pair<>("a", -0.0),
                new Pair<>("a", 0.0),
                new Pair<>("a", Double.NaN),
                new Pair<>("b", -1.0));
    }

    @Test
    void onlyEqualDecimalsTie() {
        assertAscending("exact", new BigDecimal("0.9"), new BigDecimal("1.0"), new BigDecimal("1.00"), BigDecimal.TEN);
    }

    @Test
    void variantsSortAsDeclared() {
        assertAscending("figure", new Dot(), new Circle(1), new Circle(2), new Ring(null, null), Plain.BLANK);
    }

    @Test
    void listsSortAsWordsDoAndSetsWhateverTheirOrder() {
        assertAscending(
                "bags",
                bags(List.of(), List.of(9), Map.of()),
                bags(List.of("a"), List.of(3, 1), Map.of()),
                bags(List.of("a"), List.of(2), Map.of("k", List.of(1L))),
                bags(List.of("a"), List.of(2), Map.of("k", List.of(2L))),
                bags(List.of("a", "a"), List.of(), Map.of()),
                bags(List.of("b"), List.of(), Map.of()));
        assertEquals(
                0, PROBE.comparator("bags").compare(bags(null, List.of(1, 2), null), bags(null, List.of(2, 1), null)));
    }

    private static Bags bags(List<String> list, List<Integer> set, Map<String, List<Long>> map) {
        return new Bags(list, new LinkedHashSet<>(set), map, Optional.empty(), null);
    }

    private static void assertAscending(String field, Object... values) {
        for (int i = 0; i < values.length; i++) {
            for (int j = 0; j < values.length; j++) {
                int order = PROBE.comparator(field).compare(values[i], values[j]);
                assertEquals(Integer.compare(i, j), Integer.signum(order), values[i] + " against " + values[j]);
            }
        }
    }
}
