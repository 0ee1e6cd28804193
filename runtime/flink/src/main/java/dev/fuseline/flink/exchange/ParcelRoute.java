package dev.fuseline.flink.exchange;

import dev.fuseline.plan.JobEdge;
import dev.fuseline.plan.Partitioner;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.Route;
import dev.fuseline.runtime.spi.RowLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The sending end of one edge in one subtask. A parcel holds the edge, the sender, whether the channel ends here and,
 * if not, rows and a watermark.
 */
public final class ParcelRoute implements Route {
    private static final int MAX_ROWS = 4096;
    private static final int MIN_ROWS = 64;
    private static final int ROWS_FOR_ALL_TARGETS = 64 * 1024;

    private final JobEdge edge;
    private final int sender;
    private final int capacity;
    private final RowCodec codec;
    private final Consumer<Parcel> network;
    private final List<Batch> spare = new ArrayList<>();
    private final ByteWriter out = new ByteWriter();
    private final Parcel parcel = new Parcel();
    private long records;

    /** A {@code batchSize} of 0 leaves the choice to the route. */
    public ParcelRoute(JobEdge edge, RowLayout layout, int sender, int batchSize, Consumer<Parcel> network) {
        this.edge = edge;
        this.sender = sender;
        this.capacity = capacity(edge, batchSize);
        this.codec = new RowCodec(layout);
        this.network = network;
    }

    /** The most rows in a batch, on which both ends of an edge agree. */
    static int capacity(JobEdge edge, int batchSize) {
        int targets = edge.channels() / edge.from().parallelism();
        return batchSize > 0 ? batchSize : Math.max(MIN_ROWS, Math.min(MAX_ROWS, ROWS_FOR_ALL_TARGETS / targets));
    }

    @Override
    public Partitioner partitioner() {
        return edge.partitioner();
    }

    @Override
    public int targets() {
        return edge.endConsumer(sender) - edge.firstConsumer(sender);
    }

    @Override
    public Batch obtain(int target) {
        return spare.isEmpty() ? codec.newBatch(capacity) : spare.remove(spare.size() - 1);
    }

    @Override
    public void send(int target, Batch batch) {
        int next = 0;
        do {
            begin(false);
            next = codec.write(batch, next, out);
            out.writeLong(next == batch.size ? batch.watermark : Long.MIN_VALUE);
            post(target);
        } while (next < batch.size);
        records += batch.size;
        batch.clear();
        spare.add(batch);
    }

    /** Tells every target that no batch follows. */
    public void sendEnd() {
        for (int target = 0; target < targets(); target++) {
            begin(true);
            post(target);
        }
    }

    /** The rows sent so far. */
    public long records() {
        return records;
    }

    private void begin(boolean end) {
        out.reset();
        out.writeVarInt(edge.id());
        out.writeVarInt(sender);
        out.writeBoolean(end);
    }

    private void post(int target) {
        parcel.bytes = out.array();
        parcel.length = out.size();
        parcel.target = target;
        network.accept(parcel);
    }
}
