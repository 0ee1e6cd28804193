package dev.fuseline.runtime.source;

import dev.fuseline.io.Split;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One subtask's part of a source, which is also its one entry in a checkpoint. */
final class Share {
    final int subtask;
    final int parallelism;

    /** New sequences go to the subtasks below this index. The others had nothing to read, and ended at once. */
    int readers;

    /** The subtask will never read again. */
    boolean ended;

    /** The names of the {@code @EventTime} operators, which order every array of times. */
    final List<String> gates;

    /** What each gate has promised downstream. */
    final long[] watermarks;

    final List<Sequence> sequences = new ArrayList<>();

    Share(int subtask, int parallelism, List<String> gates) {
        this.subtask = subtask;
        this.parallelism = parallelism;
        this.gates = gates;
        readers = parallelism;
        watermarks = new long[gates.size()];
        Arrays.fill(watermarks, Sequence.NO_TIME);
    }

    static Schema schema() {
        Schema time = Schema.strictRecord(
                "Time", Schema.field("operator", Schema.STRING), Schema.field("watermark", Schema.LONG));
        Schema split = Schema.strictRecord(
                "Split",
                Schema.field("sequence", Schema.STRING),
                Schema.field("offset", Schema.VAR_LONG),
                Schema.field("end", Schema.VAR_LONG),
                Schema.field("state", Schema.BYTES),
                Schema.field("ended", Schema.BOOLEAN),
                Schema.field("newest", Schema.list(Schema.LONG)));
        return Schema.strictRecord(
                "Positions",
                Schema.field("subtask", Schema.VAR_INT),
                Schema.field("parallelism", Schema.VAR_INT),
                Schema.field("readers", Schema.VAR_INT),
                Schema.field("ended", Schema.BOOLEAN),
                Schema.field("times", Schema.list(time)),
                Schema.field("splits", Schema.list(split)));
    }

    void write(ByteWriter out) {
        out.writeVarInt(subtask);
        out.writeVarInt(parallelism);
        out.writeVarInt(readers);
        out.writeBoolean(ended);
        out.writeVarInt(gates.size());
        for (int gate = 0; gate < gates.size(); gate++) {
            out.writeString(gates.get(gate));
            out.writeLong(watermarks[gate]);
        }
        out.writeVarInt(sequences.size());
        for (Sequence sequence : sequences) {
            writeSplit(sequence.position, out);
            out.writeBoolean(sequence.ended);
            out.writeVarInt(sequence.newest.length);
            for (long time : sequence.newest) {
                out.writeLong(time);
            }
        }
    }

    /** Reads an entry for a job with these gates, which are matched with the stored ones by name. */
    static Share read(ByteReader in, List<String> gates) {
        Share share = new Share(in.readVarInt(), in.readVarInt(), gates);
        share.readers = in.readVarInt();
        share.ended = in.readBoolean();
        int[] places = new int[in.readCount()];
        for (int stored = 0; stored < places.length; stored++) {
            places[stored] = gates.indexOf(in.readString());
            readTime(in, share.watermarks, places[stored]);
        }
        for (int left = in.readCount(); left > 0; left--) {
            Sequence sequence = new Sequence(readSplit(in), gates.size());
            sequence.ended = in.readBoolean();
            int times = in.readCount();
            for (int stored = 0; stored < times; stored++) {
                readTime(in, sequence.newest, places[stored]);
            }
            share.sequences.add(sequence);
        }
        return share;
    }

    /** A copy for a task whose gates come in this order. */
    Share copyFor(List<String> order) {
        ByteWriter bytes = new ByteWriter();
        write(bytes);
        return read(new ByteReader(bytes.array(), 0, bytes.size()), order);
    }

    static void writeSplit(Split split, ByteWriter out) {
        out.writeString(split.sequence());
        out.writeVarLong(split.offset());
        out.writeVarLong(split.end());
        out.writeByteArray(split.state());
    }

    static Split readSplit(ByteReader in) {
        return Split.of(in.readString(), in.readVarLong(), in.readVarLong()).withState(in.readByteArray());
    }

    private static void readTime(ByteReader in, long[] times, int place) {
        long time = in.readLong();
        if (place >= 0) {
            times[place] = time;
        }
    }

    /** One line for a user. */
    String describe() {
        StringBuilder text = new StringBuilder();
        int finished = 0;
        for (Sequence sequence : sequences) {
            if (sequence.ended) {
                finished++;
            } else {
                text.append(text.length() == 0 ? "" : ", ").append(sequence.position);
            }
        }
        if (finished > 0) {
            text.append(text.length() == 0 ? "" : ", ").append(finished);
            text.append(finished == 1 ? " split finished" : " splits finished");
        }
        return text.length() == 0 ? "nothing to read" : text.toString();
    }
}
