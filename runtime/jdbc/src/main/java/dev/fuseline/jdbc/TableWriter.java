package dev.fuseline.jdbc;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.sink.HeldRecords;
import dev.fuseline.runtime.sink.HeldRecords.Batch;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one subtask's rows, by the protocol of {@link HeldRecords}. Without checkpoints it commits as it goes. */
final class TableWriter<T> implements Output.Writer<T> {
    private static final int ROWS_PER_TRANSACTION = 1 << 15;
    private static final int BYTES_PER_TRANSACTION = 8 << 20;
    private static final int KEYS_KEPT = 1 << 14;

    // An early transaction stays open until every subtask has reached the checkpoint, so it must neither wait long for
    // another's locks nor hold its own for ever.
    private static final String EARLY_LIMITS =
            "SET LOCAL lock_timeout = '1s'; SET LOCAL idle_in_transaction_session_timeout = '10s'";
    private static final String LOCK_TIMEOUT = "55P03";

    private final TableOutput<T> output;
    private final RecordType<T> type;
    private final boolean checkpointing;
    private final Session session;
    private final Target target;
    private final HeldRecords held;
    private final Row row;
    private final Attribute[] attributes;
    private final int[] keyPlaces;

    /** Of an upsert, the newest row of each key that has not gone to {@link #held} yet, oldest first. */
    private final Map<List<Object>, @Nullable Object[]> latest = new LinkedHashMap<>();

    private int uncommittedBatches;

    /** Whether the open transaction holds the batch that is committed next. */
    private boolean sentEarly;

    TableWriter(TableOutput<T> output, Output.Context<T> context) throws InterruptedException {
        this.output = output;
        type = context.type();
        checkpointing = context.checkpointing();
        // A statement of many rows may not upsert one key twice, and only the server knows which keys are equal.
        session = new Session(output.database, output.key == null);
        try {
            target = persevere(connection -> {
                Target found = Target.find(connection, output, context.type());
                connection.commit();
                return found;
            });
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
        held = new HeldRecords(context);
        row = type.newRow();
        attributes = target.attributes().toArray(new Attribute[0]);
        keyPlaces = target.key().stream().mapToInt(target.attributes()::indexOf).toArray();
    }

    @Override
    public void write(T record) throws InterruptedException {
        type.spread(record, row);
        @Nullable Object[] values = new Object[attributes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = attributes[i].get(row);
        }
        if (keyPlaces.length == 0) {
            hold(values);
        } else {
            replace(values, record);
        }
        if (held.count() >= ROWS_PER_TRANSACTION || held.size() >= BYTES_PER_TRANSACTION) {
            flush();
        }
    }

    @Override
    public void flush() throws InterruptedException {
        byte[] sealed = checkpointing ? null : seal();
        if (sealed != null) {
            commit(sealed);
        }
    }

    @Override
    public byte @Nullable [] prepare(boolean last) {
        byte[] sealed = seal();
        if (sealed != null && uncommittedBatches++ == 0 && target.postgres()) {
            sendEarly(new Batch(sealed));
        }
        return sealed;
    }

    @Override
    public void commit(byte[] prepared) throws InterruptedException {
        Batch batch = new Batch(prepared);
        persevere(connection -> {
            boolean sent = sentEarly;
            sentEarly = false;
            if (!sent) {
                send(connection, batch);
            }
            connection.commit();
            return batch;
        });
        uncommittedBatches = Math.max(0, uncommittedBatches - 1);
    }

    @Override
    public void close() {
        try {
            if (!checkpointing && session.isConnected()) {
                session.attempt(connection -> {
                    connection.rollback();
                    target.commits().forget(connection, held.writer());
                    connection.commit();
                    return held;
                });
            }
        } catch (SQLException e) {
            // A row left behind in the commit table does no harm.
        } finally {
            session.close();
        }
    }

    private void replace(@Nullable Object[] values, T record) {
        Object[] key = new Object[keyPlaces.length];
        for (int i = 0; i < key.length; i++) {
            Object part = values[keyPlaces[i]];
            if (part == null) {
                throw new ConnectorException("Cannot upsert " + record + " into " + output.table + ": its key \""
                        + attributes[keyPlaces[i]].column.name() + "\" is null.");
            }
            key[i] = part;
        }
        List<Object> identity = Arrays.asList(key);
        latest.remove(identity);
        latest.put(identity, values);
        if (latest.size() >= KEYS_KEPT) {
            holdLatest();
        }
    }

    private void holdLatest() {
        latest.values().forEach(this::hold);
        latest.clear();
    }

    private void hold(@Nullable Object[] values) {
        ByteWriter out = held.next();
        if (held.count() == 1) {
            target.writeHeading(out);
        }
        target.writeRow(values, out);
    }

    private byte @Nullable [] seal() {
        holdLatest();
        return held.seal();
    }

    /**
     * Sends the batch before its checkpoint completes. A row that the table refuses then fails the job while a
     * corrected pipeline can still drop it; once in a checkpoint, it would stop every restart.
     */
    private void sendEarly(Batch batch) {
        try {
            sentEarly = session.attempt(connection -> {
                try (Statement statement = connection.createStatement()) {
                    statement.execute(EARLY_LIMITS);
                }
                send(connection, batch);
                return true;
            });
        } catch (SQLException e) {
            if (!SqlFaults.isPassing(e) && !SqlFaults.state(e).equals(LOCK_TIMEOUT)) {
                throw output.failure(e);
            }
        }
    }

    private void send(Connection connection, Batch batch) throws SQLException {
        if (target.commits().claim(connection, batch)) {
            target.send(connection, batch.records());
        }
    }

    private <R> R persevere(Session.Work<R> work) throws InterruptedException {
        try {
            return session.persevere(work);
        } catch (SQLException e) {
            throw output.failure(e);
        }
    }
}
