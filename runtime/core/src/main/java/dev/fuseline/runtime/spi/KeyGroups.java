package dev.fuseline.runtime.spi;

/** Maps stable key hashes to key groups, and key groups to subtasks. Stored state depends on the first mapping. */
public final class KeyGroups {
    private static final int BITS = 10;

    /** The number of key groups, and so the largest parallelism. */
    public static final int COUNT = 1 << BITS;

    private KeyGroups() {}

    /** The stable hash of a primitive key, widened to a word. */
    public static int hash(long word) {
        return (int) ((word * 0xD6E8FEB86659FD93L) >>> 32);
    }

    /** The stable hash of a composite key, from that of the parts so far and that of the next. */
    public static int combine(int hash, int next) {
        return Integer.rotateLeft(hash * 0x85EBCA6B, 13) + next;
    }

    public static int ofHash(int hash) {
        return (hash * 0x2C1B3C6D) >>> (Integer.SIZE - BITS);
    }

    /** The subtask that owns a key group. Flink divides its key groups the same way. */
    public static int owner(int keyGroup, int parallelism) {
        return (keyGroup * parallelism) >>> BITS;
    }
}
