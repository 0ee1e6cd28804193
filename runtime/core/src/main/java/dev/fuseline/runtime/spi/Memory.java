package dev.fuseline.runtime.spi;

/** One operator's account with its slot's share of memory. The engine releases what is left when the task ends. */
public interface Memory {
    /** An account that never runs out. */
    Memory UNLIMITED = new Memory() {
        @Override
        public void adjust(long bytes) {}
    };

    /** Takes bytes, or gives them back if negative. Throws an exception that names the slot if the share is spent. */
    void adjust(long bytes);
}
