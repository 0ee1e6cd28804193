package dev.fuseline.formats.read;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Finds bytes in a block. */
public final class ByteSearch {
    private static final int SHORT_RUN = 32;

    private ByteSearch() {}

    public static boolean isLineBreak(byte b) {
        return b == '\n' || b == '\r';
    }

    /** The position after the first line break, or -1. */
    public static int lineEnd(byte[] bytes, int from, int to) {
        for (int i = from; i < to; i++) {
            if (isLineBreak(bytes[i])) {
                return i + 1;
            }
        }
        return -1;
    }

    /** The position after the last line break, or -1. */
    public static int lastLineEnd(byte[] bytes, int from, int to) {
        for (int i = to - 1; i >= from; i--) {
            if (isLineBreak(bytes[i])) {
                return i + 1;
            }
        }
        return -1;
    }

    /** The position of the first {@code wanted}, or {@code to}. */
    public static int indexOf(byte[] bytes, int from, int to, byte wanted) {
        int at = from;
        int near = Math.min(to, from + SHORT_RUN);
        while (at < near && bytes[at] != wanted) {
            at++;
        }
        if (at == near && to - at > 1024) {
            at = Words.skipOthers(bytes, at, to, wanted);
        }
        while (at < to && bytes[at] != wanted) {
            at++;
        }
        return at;
    }

    /** Apart, so that a small file does not pay for linking the handle. */
    private static final class Words {
        private static final VarHandle LONGS =
                MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
        private static final long ONES = 0x0101010101010101L;

        /** Skips eight bytes at a time while none of them is {@code wanted}. */
        static int skipOthers(byte[] bytes, int from, int to, byte wanted) {
            long pattern = ONES * (wanted & 0xff);
            int at = from;
            for (; at <= to - Long.BYTES; at += Long.BYTES) {
                long zeroWhereEqual = (long) LONGS.get(bytes, at) ^ pattern;
                if (((zeroWhereEqual - ONES) & ~zeroWhereEqual & (ONES << 7)) != 0) {
                    break;
                }
            }
            return at;
        }
    }
}
