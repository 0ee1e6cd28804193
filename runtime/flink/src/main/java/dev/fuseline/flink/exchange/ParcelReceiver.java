package dev.fuseline.flink.exchange;

import dev.fuseline.plan.JobEdge;
import dev.fuseline.plan.JobVertex;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.exchange.Watermarks;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.task.VertexTasks;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The receiving end of all the edges into one subtask. It gives the tasks their rows and the least watermark. */
public final class ParcelReceiver {
    /** One edge. Its channels are numbered from {@code channelOfSenderZero}, which may itself not be wired here. */
    private record Inlet(int streamEdge, int channelOfSenderZero, RowCodec codec, Batch batch) {}

    private final Map<Integer, Inlet> inlets = new HashMap<>();
    private final Watermarks watermarks = new Watermarks();
    private final VertexTasks tasks;
    private int openChannels;

    public ParcelReceiver(JobDefinition definition, JobVertex vertex, int subtask, int batchSize, VertexTasks tasks) {
        this.tasks = tasks;
        for (JobEdge edge : vertex.inputs()) {
            StreamEdge stream = edge.streamEdge();
            RowCodec codec = new RowCodec(definition.rowLayout(stream.id()));
            Batch batch = codec.newBatch(ParcelRoute.capacity(edge, batchSize));
            inlets.put(edge.id(), new Inlet(stream.id(), openChannels - edge.firstProducer(subtask), codec, batch));
            for (int sender = edge.firstProducer(subtask); sender < edge.endProducer(subtask); sender++) {
                watermarks.add(stream.timed());
                openChannels++;
            }
        }
    }

    /** Returns false if this parcel ended the last channel. */
    public boolean receive(Parcel parcel) {
        ByteReader in = new ByteReader(parcel.bytes, 0, parcel.length);
        Inlet inlet = Objects.requireNonNull(inlets.get(in.readVarInt()));
        int channel = inlet.channelOfSenderZero() + in.readVarInt();
        boolean ends = in.readBoolean();
        if (ends && --openChannels == 0) {
            return false;
        }
        if (watermarks.advance(channel, ends ? Long.MAX_VALUE : deliverRows(inlet, in))) {
            tasks.advanceWatermark(watermarks.least());
        }
        return true;
    }

    /** Returns the watermark that follows the rows. */
    private long deliverRows(Inlet inlet, ByteReader in) {
        Batch batch = inlet.batch();
        inlet.codec().read(in, batch);
        if (batch.size > 0) {
            tasks.process(inlet.streamEdge(), batch);
            batch.clear();
        }
        return in.readLong();
    }
}
