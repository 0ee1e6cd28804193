package dev.fuseline.runtime.codec;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link ByteWriter} wrote. Reading past the end throws {@link CodecException}. */
public final class ByteReader implements DataInput {
    private final byte[] bytes;
    private final int end;
    private int position;

    public ByteReader(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public ByteReader(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        this.bytes = bytes;
        this.position = offset;
        this.end = offset + length;
    }

    public boolean hasMore() {
        return position < end;
    }

    public int remaining() {
        return end - position;
    }

    /** The index in {@link #array} of the next byte. */
    public int position() {
        return position;
    }

    public byte[] array() {
        return bytes;
    }

    /** Passes over {@code length} bytes and returns a reader of just those. */
    public ByteReader slice(int length) {
        return new ByteReader(bytes, take(length), length);
    }

    @Override
    public void readFully(byte[] target) {
        readFully(target, 0, target.length);
    }

    @Override
    public void readFully(byte[] target, int offset, int length) {
        System.arraycopy(bytes, take(length), target, offset, length);
    }

    @Override
    public int skipBytes(int count) {
        int skipped = Math.max(0, Math.min(count, remaining()));
        position += skipped;
        return skipped;
    }

    @Override
    public boolean readBoolean() {
        return readByte() != 0;
    }

    @Override
    public byte readByte() {
        return bytes[take(1)];
    }

    @Override
    public int readUnsignedByte() {
        return readByte() & 0xFF;
    }

    @Override
    public short readShort() {
        return (short) readUnsignedShort();
    }

    @Override
    public int readUnsignedShort() {
        int start = take(2);
        return ((bytes[start] & 0xFF) << 8) | (bytes[start + 1] & 0xFF);
    }

    @Override
    public char readChar() {
        return (char) readUnsignedShort();
    }

    @Override
    public int readInt() {
        return (int) BigEndian.INTS.get(bytes, take(4));
    }

    @Override
    public long readLong() {
        return (long) BigEndian.LONGS.get(bytes, take(8));
    }

    /** Reads what {@link ByteWriter#writeWords} wrote. */
    public void readWords(long[] words, int offset, int count) {
        int start = take((long) count * Long.BYTES);
        ByteWriter.wordsIn(bytes, start, position - start).get(words, offset, count);
    }

    @Override
    public float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    @Override
    public double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    public int readVarInt() {
        return (int) readVarLong();
    }

    public long readVarLong() {
        long value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            byte next = readByte();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new CodecException("The stored bytes are damaged: a number runs on for more than ten bytes");
    }

    /** Reads a varint count of things that each take a byte or more, so that it is safe to allocate for. */
    public int readCount() {
        long count = readVarLong();
        require(count);
        return (int) count;
    }

    /** Reads a varint that picks one of {@code choices} things. */
    public int readChoice(int choices) {
        int choice = readVarInt();
        if (choice < 0 || choice >= choices) {
            throw new CodecException("The stored bytes are damaged: they pick number " + choice + " of " + choices);
        }
        return choice;
    }

    public String readString() {
        long header = readVarLong();
        int length = (int) (header >>> 1);
        if ((header & 1) == 0) {
            return new String(bytes, take(header >>> 1), length, StandardCharsets.ISO_8859_1);
        }
        require(header - 1);
        char[] chars = new char[length];
        for (int i = 0; i < length; i++) {
            chars[i] = readChar();
        }
        return new String(chars);
    }

    public byte[] readByteArray() {
        int start = take(readVarLong());
        return Arrays.copyOfRange(bytes, start, position);
    }

    @Override
    public @Nullable String readLine() {
        if (!hasMore()) {
            return null;
        }
        int start = position;
        while (hasMore() && bytes[position] != '\n' && bytes[position] != '\r') {
            position++;
        }
        String line = new String(bytes, start, position - start, StandardCharsets.ISO_8859_1);
        if (hasMore() && readByte() == '\r' && hasMore() && bytes[position] == '\n') {
            position++;
        }
        return line;
    }

    @Override
    public String readUTF() {
        try {
            return DataInputStream.readUTF(this);
        } catch (IOException e) {
            throw new CodecException("The stored bytes are not text written by writeUTF", e);
        }
    }

    /** Passes over {@code length} bytes and returns where they start. */
    int take(long length) {
        require(length);
        int start = position;
        position = start + (int) length;
        return start;
    }

    private void require(long length) {
        if (length < 0 || length > end - position) {
            throw tooShort(length);
        }
    }

    private CodecException tooShort(long length) {
        return new CodecException("The stored bytes end early: " + length + " more needed, " + remaining() + " left");
    }
}
