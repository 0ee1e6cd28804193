package dev.fuseline.runtime.checkpoint;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.StoredState;
import java.util.ArrayList;
import java.util.List;

/**
 * What one subtask held of one state at a barrier, as bytes that any thread may write out or restore.
 *
 * @param parallelism how many subtasks the operator had
 */
public record StateCopy(
        String operator,
        String name,
        StoredState.Scope scope,
        Schema schema,
        int subtask,
        int parallelism,
        List<Block> blocks) {

    /** Whole entries, one after another. An entry of keyed state starts with its key group, in two bytes. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    public record Block(int entries, byte[] bytes) {}

    /** Copies a state. Call this on the thread of the state's task. */
    public static StateCopy of(StoredState state, int subtask, int parallelism) {
        Blocks blocks = new Blocks(state.scope() == StoredState.Scope.KEYED);
        state.snapshot(blocks);
        blocks.seal();
        return new StateCopy(
                state.operator(), state.name(), state.scope(), state.schema(), subtask, parallelism, blocks.done);
    }

    /** Reads what {@link #write} wrote. */
    public static StateCopy read(ByteReader in) {
        StateCopy copy = readDescriptor(in);
        for (int left = in.readVarInt(); left > 0; left--) {
            copy.blocks.add(new Block(in.readVarInt(), in.readByteArray()));
        }
        return copy;
    }

    /** Reads what {@link #writeDescriptor} wrote, as a copy whose blocks are still to be added. */
    static StateCopy readDescriptor(ByteReader in) {
        String operator = in.readString();
        String name = in.readString();
        StoredState.Scope scope = StoredState.Scope.valueOf(in.readString());
        int subtask = in.readVarInt();
        int parallelism = in.readVarInt();
        return new StateCopy(operator, name, scope, Schema.read(in), subtask, parallelism, new ArrayList<>());
    }

    /** Writes it all in one piece, for an engine that has a store of its own. */
    public void write(ByteWriter out) {
        writeDescriptor(out);
        out.writeVarInt(blocks.size());
        for (Block block : blocks) {
            out.writeVarInt(block.entries());
            out.writeByteArray(block.bytes());
        }
    }

    /** Writes all but the blocks. */
    void writeDescriptor(ByteWriter out) {
        out.writeString(operator);
        out.writeString(name);
        out.writeString(scope.name());
        out.writeVarInt(subtask);
        out.writeVarInt(parallelism);
        schema.write(out);
    }

    /** The name by which users know the state: {@code operator.name}. */
    public String fullName() {
        return operator + "." + name;
    }

    public long entries() {
        long sum = 0;
        for (Block block : blocks) {
            sum += block.entries();
        }
        return sum;
    }

    public long bytes() {
        long sum = 0;
        for (Block block : blocks) {
            sum += block.bytes().length;
        }
        return sum;
    }

    /*
     * Entries stay in the order of their table. Sorting them by key group would scatter the writes now and the reads at
     * a restore, to save a little skipping at a rescale.
     */
    private static final class Blocks implements StoredState.Entries {
        // Fits the processor's cache, and stays under the size that G1 allocates as a humongous object.
        private static final int BLOCK_BYTES = 256 * 1024;

        private final boolean keyed;
        private final ByteWriter out = new ByteWriter();
        private final List<Block> done = new ArrayList<>();
        private int entries;

        Blocks(boolean keyed) {
            this.keyed = keyed;
        }

        @Override
        public ByteWriter next(int keyGroup) {
            if (out.size() >= BLOCK_BYTES) {
                seal();
            }
            entries++;
            if (keyed) {
                out.writeShort(keyGroup);
            }
            return out;
        }

        void seal() {
            if (entries > 0) {
                done.add(new Block(entries, out.toByteArray()));
                out.reset();
                entries = 0;
            }
        }
    }
}
