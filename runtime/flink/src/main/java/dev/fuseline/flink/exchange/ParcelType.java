package dev.fuseline.flink.exchange;

import dev.fuseline.plan.JobEdge;
import org.apache.flink.api.common.serialization.SerializerConfig;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/** Describes {@link Parcel} to Flink, which therefore never turns to Kryo. */
public final class ParcelType extends TypeInformation<Parcel> {
    public static final ParcelType INSTANCE = new ParcelType();

    private static final long serialVersionUID = 1L;

    private ParcelType() {}

    /** The side output through which a subtask reaches an edge. */
    public static OutputTag<Parcel> outputOf(JobEdge edge) {
        return new OutputTag<>("edge " + edge.id(), INSTANCE);
    }

    @Override
    public TypeSerializer<Parcel> createSerializer(SerializerConfig config) {
        return new ParcelSerializer();
    }

    @Override
    public Class<Parcel> getTypeClass() {
        return Parcel.class;
    }

    @Override
    public boolean isBasicType() {
        return false;
    }

    @Override
    public boolean isTupleType() {
        return false;
    }

    @Override
    public boolean isKeyType() {
        return false;
    }

    @Override
    public int getArity() {
        return 1;
    }

    @Override
    public int getTotalFields() {
        return 1;
    }

    @Override
    public boolean canEqual(Object other) {
        return other instanceof ParcelType;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ParcelType;
    }

    @Override
    public int hashCode() {
        return ParcelType.class.getName().hashCode();
    }

    @Override
    public String toString() {
        return "Parcel";
    }
}
