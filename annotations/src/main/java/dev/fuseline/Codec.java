package dev.fuseline;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Turns values of a type that Fuseline has no codec for into bytes, and back. A {@code @CodecFor} method supplies it.
 *
 * <pre>{@code
 * @CodecFor
 * static Codec<Locale> locales() {
 *     return new Codec<>() {
 *         public void write(Locale value, DataOutput out) throws IOException { out.writeUTF(value.toLanguageTag()); }
 *         public Locale read(DataInput in) throws IOException { return Locale.forLanguageTag(in.readUTF()); }
 *     };
 * }
 * }</pre>
 *
 * <p>The method is called once on each thread that needs the codec, so a codec may keep buffers. It never sees null.
 * Its bytes go into checkpoints as they are: a later version of the codec must read what an earlier one wrote.
 *
 * @param <T> the type of the values
 */
public interface Codec<T> {
    /** Writes {@code value}. If the type is used as a key, equal values must give equal bytes. */
    void write(T value, DataOutput out) throws IOException;

    /** Reads a new value from exactly the bytes that {@link #write} wrote; reading more or fewer fails the job. */
    T read(DataInput in) throws IOException;
}
