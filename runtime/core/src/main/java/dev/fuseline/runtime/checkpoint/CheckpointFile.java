package dev.fuseline.runtime.checkpoint;

import dev.fuseline.runtime.checkpoint.ProtocolProbe.Step;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.CodecException;
import dev.fuseline.runtime.metrics.Metric;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;

/** Writes and reads the format that docs/checkpoint-format.md describes. Every later release must read version 1. */
final class CheckpointFile {
    static final int VERSION = 1;

    private static final byte[] MAGIC = "FUSELINE".getBytes(StandardCharsets.US_ASCII);
    private static final int BUFFER_BYTES = 64 * 1024;

    private CheckpointFile() {}

    static void write(Checkpoint checkpoint, OutputStream target, ProtocolProbe probe) throws IOException {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(target, BUFFER_BYTES));
        out.write(MAGIC);
        writeFrame(out, header(checkpoint));
        for (StateCopy state : checkpoint.states()) {
            probe.before(Step.WRITE, checkpoint.id());
            writeFrame(out, descriptor(state));
            for (StateCopy.Block block : state.blocks()) {
                writeFrame(out, block.bytes());
            }
        }
        out.flush();
    }

    /** Reads a whole file, and checks every byte of it. */
    static Checkpoint read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            Frames frames = new Frames(in, Files.size(file));
            Checkpoint checkpoint = readCheckpoint(frames);
            frames.expectEnd();
            return checkpoint;
        } catch (CodecException | IllegalArgumentException e) {
            throw new DamagedCheckpointException("it cannot be decoded (" + e.getMessage() + ")");
        }
    }

    private static byte[] header(Checkpoint checkpoint) {
        ByteWriter out = new ByteWriter();
        out.writeInt(VERSION);
        out.writeLong(checkpoint.id());
        out.writeString(checkpoint.job());
        out.writeString(checkpoint.jobId());
        out.writeLong(checkpoint.takenAt());
        out.writeString(checkpoint.occasion().name());
        StoredCounts.write(checkpoint.counts(), out);
        out.writeVarInt(checkpoint.states().size());
        return out.toByteArray();
    }

    private static Checkpoint readCheckpoint(Frames frames) throws IOException {
        ByteReader header = new ByteReader(frames.next());
        int version = header.readInt();
        if (version != VERSION) {
            throw new IOException("it has format version " + version + ", and this release of Fuseline reads up to "
                    + VERSION + ". Use the release that wrote it, or a later one");
        }
        long id = header.readLong();
        String job = header.readString();
        String jobId = header.readString();
        long takenAt = header.readLong();
        Checkpoint.Occasion occasion = Checkpoint.Occasion.valueOf(header.readString());
        List<Metric> counts = StoredCounts.read(header);
        List<StateCopy> states = new ArrayList<>();
        for (int left = header.readVarInt(); left > 0; left--) {
            states.add(readState(frames));
        }
        return new Checkpoint(id, job, jobId, takenAt, occasion, counts, states);
    }

    private static byte[] descriptor(StateCopy state) {
        ByteWriter out = new ByteWriter();
        state.writeDescriptor(out);
        out.writeVarInt(state.blocks().size());
        for (StateCopy.Block block : state.blocks()) {
            out.writeVarInt(block.entries());
        }
        return out.toByteArray();
    }

    private static StateCopy readState(Frames frames) throws IOException {
        ByteReader in = new ByteReader(frames.next());
        StateCopy state = StateCopy.readDescriptor(in);
        for (int left = in.readVarInt(); left > 0; left--) {
            state.blocks().add(new StateCopy.Block(in.readVarInt(), frames.next()));
        }
        return state;
    }

    private static void writeFrame(DataOutputStream out, byte[] payload) throws IOException {
        out.writeInt(payload.length);
        out.write(payload);
        out.writeInt(checksum(payload));
    }

    private static int checksum(byte[] payload) {
        CRC32C crc = new CRC32C();
        crc.update(payload);
        return (int) crc.getValue();
    }

    /** The frames of one file. A damaged length is caught before anything is allocated for it. */
    private static final class Frames {
        private static final int OVERHEAD = 2 * Integer.BYTES;

        private final DataInputStream in;
        private final long size;
        private long position = MAGIC.length;

        Frames(InputStream source, long size) throws IOException {
            this.in = new DataInputStream(new BufferedInputStream(source, BUFFER_BYTES));
            this.size = size;
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
                throw new DamagedCheckpointException(size == 0 ? "it is empty" : "it does not start as a checkpoint");
            }
        }

        byte[] next() throws IOException {
            long room = size - position - OVERHEAD;
            int length = room < 0 ? -1 : in.readInt();
            if (length < 0 || length > room) {
                throw new DamagedCheckpointException("it ends inside the frame at byte " + position);
            }
            byte[] payload = new byte[length];
            in.readFully(payload);
            if (in.readInt() != checksum(payload)) {
                throw new DamagedCheckpointException("the checksum of the frame at byte " + position + " is wrong");
            }
            position += OVERHEAD + (long) length;
            return payload;
        }

        void expectEnd() throws DamagedCheckpointException {
            if (position != size) {
                throw new DamagedCheckpointException("it goes on after its last frame, at byte " + position);
            }
        }
    }
}
