package dev.fuseline.conformance.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.CodecException;
import dev.fuseline.runtime.codec.Codecs;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.SchemaMigration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationTest {
    /** Each {@code xBefore()} gives a stored value, and the field {@code xAfter} the type that it is restored as. */
    private static final TypeProbe PROBE = TypeProbe.of("""
            class Subjects {
                Old.State stateBefore; New.State stateAfter;
                Old.Node nodeBefore; New.Node nodeAfter;
                Old.Event eventBefore; New.Event eventAfter;
                Old.Numbers numbersBefore; New.Numbers numbersAfter;
                Old.Risky riskyBefore; New.Risky riskyAfter;
                Old.Id idBefore; New.Id idAfter;

                interface Old {
                    enum Level { LOW, HIGH }
                    class State { int count = 3; String name = "kept"; Map<Level, List<Short>> seen = new TreeMap<>(); }
                    record Node(int value, List<Node> children) {}
                    sealed interface Event {}
                    record Open(String page) implements Event {}
                    record Close(Level level) implements Event {}
                    record Numbers(byte b, int i, int j, long l, float f, int boxed, BigInteger big, long[] array) {}
                    record Risky(long count, Integer size, long id, Instant time, String gone, New.Level level, List<String> tags) {}
                    record Id(Level level, String name) {}
                }
                interface New {
                    enum Level { MIDDLE, HIGH, LOW }
                    class State {
                        List<String> added = new ArrayList<>(List.of("initial"));
                        Map<Level, List<Long>> seen;
                        String name;
                        long count;
                        @Override public String toString() { return added + " " + seen + " " + name + " " + count; }
                    }
                    record Node(List<Node> children, String note, long value, boolean flag) {}
                    sealed interface Event {}
                    record Pause() implements Event {}
                    record Close(Level level, int code) implements Event {}
                    record Open(String page) implements Event {}
                    record Numbers(float b, long i, double j, BigDecimal l, double f, Long boxed, BigDecimal big, List<Long> array) {}
                    record Risky(int count, int size, double id, Duration time, Old.Level level, Set<String> tags) {}
                    record Id(String name, Level level) {}
                }

                static Old.State stateBefore() {
                    Old.State state = new Old.State();
                    state.seen.put(Old.Level.LOW, Arrays.asList((short) -1, null));
                    state.seen.put(Old.Level.HIGH, null);
                    return state;
                }
                static Old.Node nodeBefore() { return new Old.Node(1, List.of(new Old.Node(2, List.of()))); }
                static Old.Event eventBefore() { return new Old.Close(Old.Level.LOW); }
                static Old.Numbers numbersBefore() {
                    return new Old.Numbers((byte) -1, -2, 16777217, Long.MAX_VALUE, 0.5f, 6, BigInteger.TEN, new long[] {8});
                }
            }
            """);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            state   | [initial] {HIGH=null, LOW=[-1, null]} kept 3
            node    | Node[children=[Node[children=[], note=null, value=2, flag=false]], note=null, value=1, flag=false]
            event   | Close[level=LOW, code=0]
            numbers | Numbers[b=-1.0, i=-2, j=1.6777217E7, l=9223372036854775807, f=0.5, boxed=6, big=10, array=[8]]
            """)
    void storedValuesAreRestoredAsTheNewType(String name, String expected) {
        ByteWriter stored = new ByteWriter();
        PROBE.codec(name + "Before").schema().write(stored);
        PROBE.codec(name + "Before").write(PROBE.call(name + "Before"), stored);
        ByteReader in = new ByteReader(stored.toByteArray());
        SchemaMigration migration = SchemaMigration.between(Schema.read(in), schema(name + "After"));
        assertEquals(List.of(), migration.problems());
        assertFalse(migration.isIdentity());
        ByteWriter converted = new ByteWriter();
        migration.convert(in, converted);
        assertFalse(in.hasMore());
        Object restored = PROBE.codec(name + "After").read(new ByteReader(converted.toByteArray()));
        assertEquals(expected, restored.toString());
    }

    @Test
    void whatWouldDropOrMisreadStateIsRefusedWithEveryDifference() {
        SchemaMigration migration = SchemaMigration.between(schema("riskyBefore"), schema("riskyAfter"));
        assertEquals(
                List.of(
                        "count was long and is now int",
                        "size may be null in the stored state, and is now int, which cannot",
                        "id was long and is now double",
                        "time was Instant and is now Duration",
                        "gone (string?) is in the stored state, and no longer in Risky",
                        "level.MIDDLE is in the stored state, and no longer in Level",
                        "tags was list<string?> and is now collection<string?>"),
                migration.problems());
        assertThrows(CodecException.class, () -> migration.convert(new ByteReader(new byte[64]), new ByteWriter()));
    }

    @Test
    void aKeyMayChangeOnlyInWaysThatKeepItsHash() {
        assertEquals(List.of(), keyProblems(schema("idBefore"), schema("idAfter")));
        assertEquals(
                List.of("the value was int and is now long, which would change the hash of a key"),
                keyProblems(Schema.INT, Schema.LONG));
        assertEquals(
                List.of("Close.code is new, which would change the hash of a key"),
                keyProblems(schema("eventBefore"), schema("eventAfter")));
    }

    @Test
    void theEnginesOwnEntriesGainNoFieldsAndKeepTheirLabels() {
        Schema.Field count = Schema.field("count", Schema.LONG);
        Schema stored = Schema.tagged("size 1m", Schema.strictRecord("", count));
        Schema grown = Schema.tagged("size 1m", Schema.strictRecord("", count, Schema.field("sum", Schema.LONG)));
        assertEquals(
                List.of("sum is new, and the stored state has no value for it"),
                SchemaMigration.between(stored, grown).problems());
        String relabelled = SchemaMigration.between(stored, Schema.tagged("size 5m", Schema.strictRecord("", count)))
                .problems()
                .toString();
        assertTrue(relabelled.contains("was size 1m") && relabelled.contains("is now size 5m"), relabelled);
    }

    @Test
    void aRenamedClassNeedsNoConversion() {
        Schema.Field field =
                Schema.field("values", Codecs.list(Codecs.nullable(Codecs.LONG)).schema());
        assertTrue(SchemaMigration.between(Schema.record("A", field), Schema.record("B", field))
                .isIdentity());
    }

    @Test
    void aSchemaPrintsOnOneLine() {
        assertEquals(
                "Node {value: int, children: list<Node?>?}",
                schema("nodeBefore").toString());
        assertEquals(
                "Event {Open {page: string?} | Close {level: Level {LOW | HIGH}?}}",
                schema("eventBefore").toString());
    }

    private static List<String> keyProblems(Schema stored, Schema current) {
        return SchemaMigration.between(Schema.key(stored), Schema.key(current)).problems();
    }

    private static Schema schema(String field) {
        return PROBE.codec(field).schema();
    }
}
