package dev.fuseline.runtime.spi.state;

import dev.fuseline.runtime.spi.Memory;

/** Books many small allocations with a slot's memory, in steps large enough to cost nothing per record. */
public final class PettyMemory implements Memory {
    private static final long STEP = 1 << 15;

    private final Memory memory;
    private long unbooked;

    public PettyMemory(Memory memory) {
        this.memory = memory;
    }

    @Override
    public void adjust(long bytes) {
        unbooked += bytes;
        if (Math.abs(unbooked) > STEP) {
            memory.adjust(unbooked);
            unbooked = 0;
        }
    }
}
