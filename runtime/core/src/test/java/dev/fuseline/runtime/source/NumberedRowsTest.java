package dev.fuseline.runtime.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NumberedRowsTest {
    @Test
    void answersAsTheMapThatItIndexes() {
        List<Map<Object, Object>> tables = List.of(
                Map.of(0L, "zero", Long.MIN_VALUE, "least", 7L, "seven"),
                Map.of(0, "zero", -7, "minus"),
                Map.of("a", "b"));
        for (Map<Object, Object> rows : tables) {
            Map<Object, Object> table = NumberedRows.ifNumbered(rows);
            assertEquals(rows, table);
            for (Object key : Arrays.<Object>asList(0, 0L, 7, 7L, -7, -7L, Long.MIN_VALUE, 8L, "a")) {
                assertEquals(rows.get(key), table.get(key));
                assertEquals(rows.containsKey(key), table.containsKey(key));
            }
            assertThrows(UnsupportedOperationException.class, table::clear);
        }
    }
}
