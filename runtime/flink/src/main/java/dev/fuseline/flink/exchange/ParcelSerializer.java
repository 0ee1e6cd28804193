package dev.fuseline.flink.exchange;

import java.io.IOException;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.jspecify.annotations.Nullable;

/** Moves a parcel's bytes. It reads every parcel into the same buffer, as a task finishes one before it takes the next. */
final class ParcelSerializer extends TypeSerializer<Parcel> {
    private static final long serialVersionUID = 1L;

    private transient @Nullable Parcel received;

    @Override
    public void serialize(Parcel parcel, DataOutputView out) throws IOException {
        out.writeInt(parcel.length);
        out.write(parcel.bytes, 0, parcel.length);
    }

    @Override
    public Parcel deserialize(DataInputView in) throws IOException {
        if (received == null) {
            received = new Parcel();
        }
        return deserialize(received, in);
    }

    @Override
    public Parcel deserialize(Parcel reuse, DataInputView in) throws IOException {
        reuse.length = in.readInt();
        if (reuse.bytes.length < reuse.length) {
            reuse.bytes = new byte[reuse.length + reuse.length / 4];
        }
        in.readFully(reuse.bytes, 0, reuse.length);
        return reuse;
    }

    @Override
    public void copy(DataInputView in, DataOutputView out) throws IOException {
        serialize(deserialize(in), out);
    }

    // Flink copies only between chained operators, and those pass each other no rows.
    @Override
    public Parcel copy(Parcel parcel) {
        return parcel;
    }

    @Override
    public Parcel copy(Parcel parcel, Parcel reuse) {
        return parcel;
    }

    @Override
    public Parcel createInstance() {
        return new Parcel();
    }

    @Override
    public TypeSerializer<Parcel> duplicate() {
        return new ParcelSerializer();
    }

    @Override
    public boolean isImmutableType() {
        return false;
    }

    @Override
    public int getLength() {
        return -1;
    }

    @Override
    public TypeSerializerSnapshot<Parcel> snapshotConfiguration() {
        throw new UnsupportedOperationException("parcels are never stored");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ParcelSerializer;
    }

    @Override
    public int hashCode() {
        return ParcelSerializer.class.getName().hashCode();
    }
}
