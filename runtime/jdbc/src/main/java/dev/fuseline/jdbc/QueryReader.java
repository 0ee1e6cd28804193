package dev.fuseline.jdbc;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Input;
import dev.fuseline.io.Rejected;
import dev.fuseline.io.Split;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Streams a query's rows. To resume, it runs the query again and skips as many rows as it has read. Their checksum does
 * not depend on their order, and tells whether they are the same rows.
 */
final class QueryReader<T> implements Input.Reader<T> {
    private static final int FIRST_FETCH = 16;
    private static final int LARGEST_FETCH = 4096;
    private static final int BYTES_AT_ONCE = 4 << 20;
    private static final String DATA_EXCEPTION = "22";

    private final QueryInput<T> input;
    private final Split split;
    private final String operator;
    private final RecordType<T> type;
    private final RunningQuery running;
    private final Session session;
    private final Row row;
    private List<Attribute> attributes = List.of();
    private @Nullable ResultSet rows;
    private long count;
    private long checksum;
    private int widestRow;

    // Of the current row.
    private int width;
    private @Nullable String problem;

    QueryReader(QueryInput<T> input, Split split, Input.Context<T> context, RunningQuery running) {
        this.input = input;
        this.split = split;
        this.running = running;
        operator = context.operator();
        type = context.type();
        session = new Session(input.database, false);
        row = new Row(Math.max(1, type.fields().size()));
        count = split.offset();
        checksum = ByteBuffer.wrap(split.state()).getLong();
    }

    @Override
    public Input.Status read(Chunk<T> out) throws InterruptedException {
        try {
            return session.persevere(connection -> {
                ResultSet open = rows != null ? rows : resume(connection);
                rows = null;
                Input.Status status = fill(open, out);
                rows = open;
                return status;
            });
        } catch (SQLException e) {
            throw input.failure(e);
        }
    }

    @Override
    public Split position() {
        return split.at(count)
                .withState(ByteBuffer.allocate(Long.BYTES).putLong(checksum).array());
    }

    @Override
    public void close() {
        running.statement = null;
        session.close();
    }

    private ResultSet resume(Connection connection) throws SQLException {
        PreparedStatement statement = input.prepare(connection);
        running.statement = statement;
        statement.setFetchSize(FIRST_FETCH);
        ResultSet result = statement.executeQuery();
        attributes = Mapping.forReading(type, QueryInput.columns(result.getMetaData()));
        widestRow = 0;
        long skipped = 0;
        long sum = 0;
        for (; skipped < count && result.next(); skipped++) {
            sum += load(result);
        }
        if (skipped != count || sum != checksum) {
            throw new ConnectorException("Cannot go on with " + input.describe() + ": its first " + count
                    + " rows are no longer the ones that were read. Order the query by a unique key and keep it to"
                    + " rows that do not change, then start again with an empty checkpoint directory.");
        }
        return result;
    }

    private Input.Status fill(ResultSet result, Chunk<T> out) throws SQLException {
        for (long bytes = 0; !out.isFull() && bytes < BYTES_AT_ONCE; bytes += width) {
            if (!result.next()) {
                return Input.Status.END;
            }
            long hash = load(result);
            T record = problem == null ? build() : null;
            if (record != null) {
                out.addNew(record);
            } else {
                out.reject(Rejected.of(operator, count + 1, text(result), String.valueOf(problem)));
            }
            count++;
            checksum += hash;
        }
        return Input.Status.MORE;
    }

    /** Takes the current row's values, and returns their hash. */
    private long load(ResultSet result) throws SQLException {
        problem = null;
        width = 0;
        long hash = 0;
        for (int i = 0; i < attributes.size(); i++) {
            Object value = load(result, attributes.get(i));
            width += value instanceof byte[] bytes ? bytes.length : value instanceof String text ? text.length() : 16;
            hash += value instanceof byte[] bytes ? Arrays.hashCode(bytes) : Objects.hashCode(value);
            hash = (hash ^ (hash >>> 32) ^ 1) * 0x9E3779B97F4A7C15L;
        }
        if (width >= widestRow) {
            widestRow = width + 1;
            result.setFetchSize(Math.max(1, Math.min(LARGEST_FETCH, BYTES_AT_ONCE / widestRow)));
        }
        return hash ^ (hash >>> 29);
    }

    private @Nullable Object load(ResultSet result, Attribute attribute) throws SQLException {
        try {
            Object value = attribute.column.get(result, attribute.place, attribute.sqlType);
            attribute.set(row, value);
            return value;
        } catch (SQLException e) {
            if (!SqlFaults.state(e).startsWith(DATA_EXCEPTION)) {
                throw e;
            }
            return misfit(result, attribute);
        } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
            return misfit(result, attribute);
        }
    }

    private @Nullable String misfit(ResultSet result, Attribute attribute) throws SQLException {
        String text = result.getString(attribute.place);
        if (problem == null) {
            String value = text == null ? "NULL" : '"' + text.substring(0, Math.min(80, text.length())) + '"';
            problem = "column \"" + attribute.column.name() + "\": " + value + " does not fit the "
                    + (attribute.field.isPrimitive() ? "primitive " : "") + "field " + attribute.field + " ("
                    + attribute.field.type() + ")";
        }
        return text;
    }

    /** The record, or null with {@link #problem} set. */
    @SuppressWarnings("unchecked") // A type without fields is that of the one attribute.
    private @Nullable T build() {
        try {
            T record = type.kind() == Kind.RECORD ? type.build(row) : (T) row.getObject(0);
            problem = record == null ? "the value is NULL. Read a record, or an Optional" : null;
            return record;
        } catch (RuntimeException e) {
            problem = type + " refused the row: " + e;
            return null;
        }
    }

    private byte[] text(ResultSet result) throws SQLException {
        StringJoiner text = new StringJoiner(", ");
        for (Attribute attribute : attributes) {
            text.add(attribute.column.name() + "=" + result.getString(attribute.place));
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
