package dev.fuseline.flink.exchange;

import dev.fuseline.plan.Partitioner;
import org.apache.flink.runtime.io.network.api.writer.SubtaskStateMapper;
import org.apache.flink.runtime.plugable.SerializationDelegate;
import org.apache.flink.streaming.runtime.partitioner.StreamPartitioner;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Delivers a parcel where its sender addressed it, and shows Flink the wiring and the name of the planned edge. */
public final class AddressedPartitioner extends StreamPartitioner<Parcel> {
    private static final long serialVersionUID = 1L;

    private final Partitioner planned;

    public AddressedPartitioner(Partitioner planned) {
        this.planned = planned;
        disableUnalignedCheckpoints();
    }

    @Override
    public int selectChannel(SerializationDelegate<StreamRecord<Parcel>> record) {
        return record.getInstance().getValue().target;
    }

    @Override
    public boolean isPointwise() {
        return planned.isPointwise();
    }

    @Override
    public StreamPartitioner<Parcel> copy() {
        return new AddressedPartitioner(planned);
    }

    @Override
    public SubtaskStateMapper getDownstreamSubtaskStateMapper() {
        return SubtaskStateMapper.UNSUPPORTED;
    }

    @Override
    public String toString() {
        return planned.name();
    }
}
