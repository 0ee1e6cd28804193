package dev.fuseline.flink.host;

import dev.fuseline.flink.exchange.Parcel;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Stands for a pipeline operator that the head of its chain runs: it carries its name, its state and its metrics. */
@SuppressWarnings("serial") // A factory makes it in the task manager.
final class KeeperOperator extends AbstractStreamOperator<Parcel> implements OneInputStreamOperator<Parcel, Parcel> {
    private final Shelf shelf;

    KeeperOperator(StreamOperatorParameters<Parcel> parameters, String name) {
        super(parameters);
        shelf = new Shelf(name, this);
    }

    @Override
    public void processElement(StreamRecord<Parcel> record) {
        ((RollCall) record.getValue()).add(shelf);
        output.collect(record);
    }
}
