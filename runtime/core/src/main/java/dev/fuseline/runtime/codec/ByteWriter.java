package dev.fuseline.runtime.codec;

import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/** A growing array of bytes that values are appended to, big-endian. It belongs to one thread at a time. */
public final class ByteWriter implements DataOutput {
    private static final int MAX_SIZE = Integer.MAX_VALUE - 8;

    private byte[] bytes;
    private int size;

    public ByteWriter() {
        this(256);
    }

    public ByteWriter(int capacity) {
        bytes = new byte[capacity];
    }

    /** The number of bytes written. */
    public int size() {
        return size;
    }

    /** Forgets what was written and keeps the array. */
    public void reset() {
        size = 0;
    }

    /** The array itself, valid up to {@link #size} and until the next write. */
    public byte[] array() {
        return bytes;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, size);
    }

    @Override
    public void write(int value) {
        writeByte(value);
    }

    @Override
    public void write(byte[] source) {
        write(source, 0, source.length);
    }

    @Override
    public void write(byte[] source, int offset, int length) {
        System.arraycopy(source, offset, room(length), size, length);
        size += length;
    }

    @Override
    public void writeBoolean(boolean value) {
        writeByte(value ? 1 : 0);
    }

    @Override
    public void writeByte(int value) {
        room(1)[size++] = (byte) value;
    }

    @Override
    public void writeShort(int value) {
        byte[] target = room(2);
        target[size] = (byte) (value >> 8);
        target[size + 1] = (byte) value;
        size += 2;
    }

    @Override
    public void writeChar(int value) {
        writeShort(value);
    }

    @Override
    public void writeInt(int value) {
        BigEndian.INTS.set(room(4), size, value);
        size += 4;
    }

    /** Overwrites four bytes already written, such as a count that was not known in advance. */
    public void setInt(int position, int value) {
        BigEndian.INTS.set(bytes, position, value);
    }

    @Override
    public void writeLong(long value) {
        BigEndian.LONGS.set(room(8), size, value);
        size += 8;
    }

    @Override
    public void writeFloat(float value) {
        writeInt(Float.floatToIntBits(value));
    }

    @Override
    public void writeDouble(double value) {
        writeLong(Double.doubleToLongBits(value));
    }

    /** Writes seven bits to a byte, lowest first. A negative value takes five bytes. */
    public void writeVarInt(int value) {
        writeVarLong(Integer.toUnsignedLong(value));
    }

    /** Writes seven bits to a byte, lowest first. A negative value takes ten bytes. */
    public void writeVarLong(long value) {
        byte[] target = room(10);
        int end = size;
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            target[end++] = (byte) (rest | 0x80);
        }
        target[end++] = (byte) rest;
        size = end;
    }

    /**
     * Writes a varint of twice the length, plus one if any character is beyond Latin-1; then two bytes a character if
     * so, else one. Unlike UTF-8 this keeps unpaired surrogates, so every string comes back equal.
     */
    public void writeString(String value) {
        int start = size;
        int length = value.length();
        writeVarLong(2L * length);
        byte[] target = room(length);
        int first = size;
        int bits = 0;
        for (int i = 0; i < length; i++) {
            char c = value.charAt(i);
            bits |= c;
            target[first + i] = (byte) c;
        }
        if (bits <= 0xFF) {
            size = first + length;
        } else {
            target[start] |= 1;
            writeChars(value);
        }
    }

    /** Writes many longs in one copy. Unlike {@link #writeLong}, it puts the lowest byte first. */
    public void writeWords(long[] words, int offset, int count) {
        int length = Math.multiplyExact(count, Long.BYTES);
        wordsIn(room(length), size, length).put(words, offset, count);
        size += length;
    }

    static LongBuffer wordsIn(byte[] bytes, int offset, int length) {
        return ByteBuffer.wrap(bytes, offset, length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer();
    }

    /** Writes a varint length, then the bytes. */
    public void writeByteArray(byte[] value) {
        writeVarInt(value.length);
        write(value);
    }

    @Override
    public void writeBytes(String value) {
        for (int i = 0; i < value.length(); i++) {
            writeByte(value.charAt(i));
        }
    }

    @Override
    public void writeChars(String value) {
        for (int i = 0; i < value.length(); i++) {
            writeChar(value.charAt(i));
        }
    }

    @Override
    public void writeUTF(String value) {
        ByteArrayOutputStream encoded = new ByteArrayOutputStream(value.length() + 2);
        try {
            new DataOutputStream(encoded).writeUTF(value);
        } catch (IOException e) {
            throw new CodecException("writeUTF takes at most 65,535 bytes; write the text's bytes instead", e);
        }
        write(encoded.toByteArray());
    }

    private byte[] room(int more) {
        if (more > bytes.length - size) {
            grow(more);
        }
        return bytes;
    }

    private void grow(int more) {
        long needed = (long) size + more;
        if (needed > MAX_SIZE) {
            throw new CodecException("Encoded values exceed the limit of 2 GiB in one piece");
        }
        bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_SIZE, Math.max(needed, 2L * bytes.length)));
    }
}
