package dev.fuseline.jdbc;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of a query. A split's offset counts the rows read, and its state is their checksum. */
final class QueryInput<T> implements Input<T> {
    final Database database;

    private final String query;
    private final List<@Nullable Object> parameters;

    QueryInput(Database database, String query, List<@Nullable Object> parameters) {
        this.database = Objects.requireNonNull(database, "database");
        this.query = Objects.requireNonNull(query, "query");
        this.parameters = parameters;
    }

    @Override
    public List<Split> splits(Context<T> context) {
        Connection connection = database.connectOrRefuse();
        try (PreparedStatement statement = prepare(connection)) {
            ResultSetMetaData heading = statement.getMetaData();
            if (heading != null) {
                Mapping.forReading(context.type(), columns(heading));
            }
            return List.of(Split.of("query").withState(new byte[Long.BYTES]));
        } catch (SQLException e) {
            throw failure(e);
        } finally {
            SqlFaults.abandon(connection);
        }
    }

    @Override
    public Reader<T> open(Split split, Context<T> context) throws Exception {
        RunningQuery running = context.shared(RunningQuery.class, RunningQuery::new);
        return new QueryReader<>(this, split, context, running);
    }

    @Override
    public String describe() {
        return "a query on " + database;
    }

    PreparedStatement prepare(Connection connection) throws SQLException {
        // The query may run more than once, so it must not change anything.
        connection.setReadOnly(true);
        PreparedStatement statement = connection.prepareStatement(query);
        for (int i = 0; i < parameters.size(); i++) {
            Object value = parameters.get(i);
            if (value instanceof Instant instant) {
                statement.setObject(i + 1, instant.atOffset(ZoneOffset.UTC));
            } else {
                statement.setObject(i + 1, value instanceof Enum<?> constant ? constant.name() : value);
            }
        }
        return statement;
    }

    ConnectorException failure(SQLException e) {
        return new ConnectorException("The query on " + database + " failed: " + SqlFaults.reason(e), e);
    }

    static List<Column> columns(ResultSetMetaData heading) throws SQLException {
        List<Column> columns = new ArrayList<>();
        for (int i = 1; i <= heading.getColumnCount(); i++) {
            columns.add(Column.of(
                    heading.getColumnLabel(i), heading.getColumnType(i), heading.getColumnTypeName(i), true, false));
        }
        return columns;
    }
}
