package dev.fuseline.benchmarks.engines;

import java.io.IOException;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;

/** A keyed function with one mutable state object for each key. */
public abstract class FlinkState<K, T, S, R> extends KeyedProcessFunction<K, T, R> {
    private static final long serialVersionUID = 1;

    private final TypeInformation<S> type;
    private final Maker<S> maker;

    @SuppressWarnings("NullAway.Init")
    private transient ValueState<S> stored;

    protected FlinkState(TypeInformation<S> type, Maker<S> maker) {
        this.type = type;
        this.maker = maker;
    }

    @Override
    public final void open(OpenContext context) {
        stored = getRuntimeContext().getState(new ValueStateDescriptor<>("state", type));
    }

    /** Returns the current key's state. The heap backend hands out the stored object, so changes need no update. */
    protected final S state() throws IOException {
        S state = stored.value();
        if (state == null) {
            state = maker.make();
            stored.update(state);
        }
        return state;
    }

    protected final boolean hasState() throws IOException {
        return stored.value() != null;
    }

    protected final void clearState() {
        stored.clear();
    }
}
