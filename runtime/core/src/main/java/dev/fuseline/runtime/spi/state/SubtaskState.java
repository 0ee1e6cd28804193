package dev.fuseline.runtime.spi.state;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.StoredState;

/** A {@code @State} without a key, or a {@code @BroadcastState}: one object for each subtask. */
public final class SubtaskState<S> implements StoredState {
    private final String operator;
    private final String name;
    private final Scope scope;
    private final TypeCodec<S> codec;
    private S value;

    public SubtaskState(String operator, String name, Scope scope, TypeCodec<S> codec, S initial) {
        this.operator = operator;
        this.name = name;
        this.scope = scope;
        this.codec = codec;
        this.value = initial;
    }

    public S get() {
        return value;
    }

    @Override
    public String operator() {
        return operator;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Scope scope() {
        return scope;
    }

    @Override
    public Schema schema() {
        return codec.schema();
    }

    @Override
    public void snapshot(Entries entries) {
        codec.write(value, entries.next(0));
    }

    @Override
    public void restoreEntry(ByteReader in) {
        value = codec.read(in);
    }
}
