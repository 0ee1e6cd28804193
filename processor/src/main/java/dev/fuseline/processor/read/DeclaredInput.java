package dev.fuseline.processor.read;

import dev.fuseline.Partition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One input of an operator, as it is written.
 *
 * @param from the names it reads, the implied one included; empty if a mistake was reported instead
 * @param key the paths of its key; empty without one
 */
public record DeclaredInput(
        List<Text> from, List<Text> key, @Nullable Mark partition) {
    public Partition.@Nullable Mode partitionMode() {
        return partition == null ? null : partition.constant("value", Partition.Mode.REBALANCE);
    }
}
