package dev.fuseline.runtime.slots;

import dev.fuseline.runtime.spi.Memory;
import java.util.Locale;

/** What one operator of one subtask has taken of its slot's memory. The subtask's thread adjusts it. */
public final class MemoryAccount implements Memory {
    private final Slot slot;
    private final String operator;

    // Read by other threads, for the job's status.
    private volatile long bytes;

    public MemoryAccount(Slot slot, String operator) {
        this.slot = slot;
        this.operator = operator;
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes.
    public void adjust(long change) {
        if (!slot.tryAdjust(change)) {
            throw new MemoryExceededException(
                    operator,
                    "it needs " + size(change) + " more than the " + size(bytes) + " it holds, but " + slot
                            + " has only " + size(slot.limit()) + ", of which " + size(slot.used())
                            + " are in use. Raise --memory, lower --slots, or keep less state.");
        }
        bytes += change;
    }

    public long bytes() {
        return bytes;
    }

    /** Gives everything back. */
    public void release() {
        adjust(-bytes);
    }

    private static String size(long bytes) {
        if (bytes < 1 << 10) {
            return bytes + " bytes";
        }
        return bytes < 1 << 20
                ? String.format(Locale.ROOT, "%.1f KiB", (double) bytes / (1 << 10))
                : String.format(Locale.ROOT, "%.1f MiB", (double) bytes / (1 << 20));
    }
}
