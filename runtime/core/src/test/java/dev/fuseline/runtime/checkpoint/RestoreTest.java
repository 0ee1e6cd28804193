package dev.fuseline.runtime.checkpoint;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.runtime.spi.KeyGroups;
import dev.fuseline.runtime.spi.StoredState.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestoreTest {
    @ParameterizedTest
    @CsvSource({"1, 7", "7, 1", "3, 5", "5, 3", "4, 4", "1000, 1024", "1024, 999"})
    void everyKeyGoesToTheSubtaskThatNowOwnsIt(int before, int after) {
        Restore restore = restoreOf(Scope.KEYED, owned(before));

        assertEquals(owned(after), restored(restore, Scope.KEYED, after));
    }

    @Test
    void movableEntriesStayTogetherAndGoToOneSubtask() {
        Restore restore = restoreOf(Scope.MOVABLE, List.of(List.of(2L, 1L), List.of(3L), List.of(4L)));

        assertEquals(List.of(List.of(1L, 2L, 4L), List.of(3L)), restored(restore, Scope.MOVABLE, 2));
    }

    @Test
    void aNewSubtaskGetsTheFirstOnesBroadcastState() {
        Restore restore = restoreOf(Scope.BROADCAST, List.of(List.of(1L), List.of(2L)));

        assertEquals(List.of(List.of(1L), List.of(2L), List.of(1L)), restored(restore, Scope.BROADCAST, 3));
    }

    /** Enough keys for several blocks, by their owner. */
    private static List<List<Long>> owned(int parallelism) {
        return List.copyOf(LongStream.range(0, 70_000)
                .boxed()
                .collect(Collectors.groupingBy(
                        key -> KeyGroups.owner(Numbers.groupOf(key), parallelism), TreeMap::new, Collectors.toList()))
                .values());
    }

    private static Restore restoreOf(Scope scope, List<List<Long>> bySubtask) {
        List<StateCopy> copies = new ArrayList<>();
        for (List<Long> values : bySubtask) {
            copies.add(StateCopy.of(new Numbers(scope, values), copies.size(), bySubtask.size()));
        }
        return new Restore(copies, List.of());
    }

    private static List<List<Long>> restored(Restore restore, Scope scope, int parallelism) {
        List<List<Long>> bySubtask = new ArrayList<>();
        for (int subtask = 0; subtask < parallelism; subtask++) {
            Numbers state = new Numbers(scope);
            restore.into(state, subtask, parallelism);
            bySubtask.add(state.values().stream().sorted().toList());
        }
        return bySubtask;
    }
}
