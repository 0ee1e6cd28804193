package dev.fuseline.runtime.spi.state;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.runtime.spi.Memory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Holds the tables to a {@code HashMap}, on the keys that their encodings treat apart. */
class KeyTablesTest {
    private static final String ALPHABET = "ab\0\177\200\u0161\u4e61";

    @Test
    void stringsAroundEveryLengthAndCharacterLimit() {
        HashedTable table = (HashedTable) KeyType.text("word").newTable(1, 0, Memory.UNLIMITED);
        Map<String, Long> expected = new HashMap<>();
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 100_000; i++) {
            StringBuilder built = new StringBuilder("a".repeat(random.nextInt(19)));
            for (int changes = random.nextInt(3); changes > 0 && !built.isEmpty(); changes--) {
                built.setCharAt(random.nextInt(built.length()), ALPHABET.charAt(random.nextInt(ALPHABET.length())));
            }
            String key = built.toString();
            long tail = TextKeys.tail(key);
            long head = TextKeys.head(key, tail);

            int slot = table.slotOf(head, tail, TextKeys.isWhole(head) ? null : key);

            assertEquals(key, table.ref(slot));
            assertEquals(expected.merge(key, 1L, Long::sum), ++table.words[(slot + 1) * table.wordsPerRow - 1]);
        }
        assertEquals(expected.size(), table.size());
    }

    @Test
    void numbersThatComeAndGo() {
        WordTable table = (WordTable) KeyType.of("id", List.of("integer")).newTable(1, 0, Memory.UNLIMITED);
        Map<Long, Long> expected = new HashMap<>();
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 100_000; i++) {
            long key =
                    (random.nextInt(-40, 40) << (random.nextInt(4) * 8)) + (random.nextBoolean() ? Long.MIN_VALUE : 0);
            int slot = table.slotOf(key);
            assertEquals(key, WordTable.flip(table.words[slot * 2]));
            assertEquals(expected.merge(key, 1L, Long::sum), ++table.words[slot * 2 + 1]);
            if (random.nextInt(3) == 0) {
                table.remove(slot);
                expected.remove(key);
            }
            assertEquals(expected.size(), table.size());
        }
    }
}
