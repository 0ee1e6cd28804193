package dev.fuseline.flink.host;

import dev.fuseline.flink.exchange.Parcel;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** The head of a Flink chain that reads from other vertices. */
@SuppressWarnings("serial") // A factory makes it in the task manager.
final class InputOperator extends AbstractStreamOperator<Parcel> implements OneInputStreamOperator<Parcel, Parcel> {
    private final HostedSubtask subtask;

    InputOperator(StreamOperatorParameters<Parcel> parameters, HostedSubtask subtask) {
        super(parameters);
        this.subtask = subtask;
    }

    @Override
    public void initializeState(StateInitializationContext context) {
        subtask.open(this, context.getRestoredCheckpointId());
    }

    @Override
    public void processElement(StreamRecord<Parcel> record) {
        subtask.receive(record.getValue());
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) {
        subtask.snapshot(checkpoint);
    }

    @Override
    public void notifyCheckpointComplete(long checkpoint) {
        subtask.commit(checkpoint);
    }

    @Override
    public void close() throws Exception {
        try {
            subtask.close();
        } finally {
            super.close();
        }
    }
}
