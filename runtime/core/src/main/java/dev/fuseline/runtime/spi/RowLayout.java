package dev.fuseline.runtime.spi;

import dev.fuseline.runtime.codec.TypeCodec;
import java.util.List;

/**
 * The shape of the rows that cross one edge.
 *
 * @param words how many primitives a row holds, each widened to a {@code long}
 * @param refs the codec of each object in a row, for engines that leave the JVM; any such object may be null
 */
public record RowLayout(int words, List<TypeCodec<?>> refs) {
    public static RowLayout of(int words, TypeCodec<?>... refs) {
        return new RowLayout(words, List.of(refs));
    }
}
