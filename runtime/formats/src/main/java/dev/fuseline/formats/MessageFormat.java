package dev.fuseline.formats;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.RecordType;

/**
 * How a record becomes one message, as on a Kafka topic, and back. {@link JsonLines#format()} gives one JSON value to a
 * message, and {@link Csv#format()} one row, whose cells are the record's fields in order.
 */
public interface MessageFormat {
    /**
     * A decoder for one thread.
     *
     * @throws ConnectorException if the format cannot hold the type
     */
    <T> Decoder<T> decoder(RecordType<T> type);

    /**
     * An encoder for one thread.
     *
     * @throws ConnectorException if the format cannot hold the type
     */
    <T> Encoder<T> encoder(RecordType<T> type);

    /** Reads messages. */
    @FunctionalInterface
    interface Decoder<T> {
        /**
         * A new record.
         *
         * @throws ConnectorException that says what is wrong with this message; the decoder stays usable
         */
        T decode(byte[] message);
    }

    /** Writes messages. */
    @FunctionalInterface
    interface Encoder<T> {
        /** A new array, with no line break at its end. */
        byte[] encode(T record);
    }
}
