package dev.fuseline.kafka;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** How a checkpoint holds a record that is not sent yet: timestamp plus one, key, value, and then the headers. */
final class StoredRecords {
    private StoredRecords() {}

    static void write(ProducerRecord<byte[], byte[]> record, ByteWriter out) {
        out.writeVarLong(record.timestamp() == null ? 0 : record.timestamp() + 1);
        write(record.key(), out);
        write(record.value(), out);
        Header[] headers = record.headers().toArray();
        out.writeVarInt(headers.length);
        for (Header header : headers) {
            out.writeString(header.key());
            write(header.value(), out);
        }
    }

    static ProducerRecord<byte[], byte[]> read(String topic, ByteReader in) {
        long time = in.readVarLong();
        ProducerRecord<byte[], byte[]> record =
                new ProducerRecord<>(topic, null, time == 0 ? null : time - 1, readBytes(in), readBytes(in));
        for (int left = in.readCount(); left > 0; left--) {
            record.headers().add(in.readString(), readBytes(in));
        }
        return record;
    }

    private static void write(byte @Nullable [] bytes, ByteWriter out) {
        out.writeBoolean(bytes != null);
        if (bytes != null) {
            out.writeByteArray(bytes);
        }
    }

    private static byte @Nullable [] readBytes(ByteReader in) {
        return in.readBoolean() ? in.readByteArray() : null;
    }
}
