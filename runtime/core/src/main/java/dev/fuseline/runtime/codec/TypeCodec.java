package dev.fuseline.runtime.codec;

/**
 * Writes, reads and copies the non-null values of one type. Instances are safe to share between threads.
 *
 * @param <T> the type of the values
 */
public interface TypeCodec<T> {
    void write(T value, ByteWriter out);

    T read(ByteReader in);

    /** Describes the bytes of one value. */
    Schema schema();

    /** Returns a value that shares nothing mutable with {@code value}: the value itself if it is immutable. */
    T copy(T value);
}
