package dev.fuseline.runtime.codec;

import dev.fuseline.Codec;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;

/**
 * Adapts a user's {@link Codec}. Its bytes are stored behind their length, so they can be skipped without it, and a
 * codec that reads more or less than it wrote is caught at once.
 *
 * @param <T> the type of the values
 */
public final class CustomCodec<T> implements TypeCodec<T> {
    private final String type;
    private final Callable<Codec<T>> factory;

    @SuppressWarnings("ThreadLocalUsage") // Generated code keeps each CustomCodec in a constant.
    private final ThreadLocal<PerThread<T>> perThread = new ThreadLocal<>();

    private record PerThread<T>(Codec<T> codec, ByteWriter bytes) {}

    /** {@code factory} is the {@code @CodecFor} method. */
    public CustomCodec(String type, Callable<Codec<T>> factory) {
        this.type = type;
        this.factory = factory;
    }

    @Override
    public void write(T value, ByteWriter out) {
        ByteWriter bytes = encode(value);
        out.writeVarInt(bytes.size());
        out.write(bytes.array(), 0, bytes.size());
    }

    @Override
    public T read(ByteReader in) {
        return decode(in.slice(in.readCount()));
    }

    @Override
    public Schema schema() {
        return Schema.tagged("@CodecFor " + type, Schema.BYTES);
    }

    @Override
    public T copy(T value) {
        ByteWriter bytes = encode(value);
        return decode(new ByteReader(bytes.array(), 0, bytes.size()));
    }

    /** The stable hash of a key: that of its bytes. */
    public int hash(T value) {
        ByteWriter bytes = encode(value);
        int hash = 0;
        for (int i = 0; i < bytes.size(); i++) {
            hash = 31 * hash + bytes.array()[i];
        }
        return hash;
    }

    /** Orders values by their bytes. */
    public int compare(T left, T right) {
        byte[] first = encode(left).toByteArray();
        ByteWriter second = encode(right);
        return Arrays.compareUnsigned(first, 0, first.length, second.array(), 0, second.size());
    }

    private ByteWriter encode(T value) {
        PerThread<T> own = own();
        own.bytes().reset();
        try {
            own.codec().write(value, own.bytes());
        } catch (IOException | RuntimeException e) {
            throw new CodecException(subject() + " failed to write a value: " + e, e);
        }
        return own.bytes();
    }

    private T decode(ByteReader in) {
        Codec<T> codec = own().codec();
        T value;
        try {
            value = Objects.requireNonNull(codec.read(in), "it returned null");
        } catch (IOException | RuntimeException e) {
            throw new CodecException(subject() + " failed to read a value: " + e, e);
        }
        if (in.hasMore()) {
            throw new CodecException(subject() + " left " + in.remaining() + " of the bytes it wrote unread");
        }
        return value;
    }

    private PerThread<T> own() {
        PerThread<T> own = perThread.get();
        if (own == null) {
            try {
                own = new PerThread<>(Objects.requireNonNull(factory.call(), "it is null"), new ByteWriter());
            } catch (Exception e) {
                throw new CodecException(subject() + " could not be created: " + e, e);
            }
            perThread.set(own);
        }
        return own;
    }

    private String subject() {
        return "The @CodecFor codec of " + type;
    }
}
