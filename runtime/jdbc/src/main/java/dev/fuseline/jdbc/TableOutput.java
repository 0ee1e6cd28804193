package dev.fuseline.jdbc;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Output;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table that a sink writes, from {@link Jdbc#insert} or {@link Jdbc#upsert}. Immutable.
 *
 * @param <T> the type of the records
 */
public final class TableOutput<T> implements Output<T> {
    final Database database;
    final String table;
    final String commitTable;

    /** Null for an insert. */
    final @Nullable List<String> key;

    TableOutput(Database database, String table, @Nullable List<String> key, String commitTable) {
        this.database = Objects.requireNonNull(database, "database");
        this.table = Objects.requireNonNull(table, "table");
        this.key = key;
        this.commitTable = Objects.requireNonNull(commitTable, "commitTable");
    }

    /**
     * Records what was committed in this table, in the schema of the one written, instead of {@code fuseline_commits}.
     * It is created if it is missing, and must not change while the job has a checkpoint.
     */
    public TableOutput<T> commitTable(String name) {
        return new TableOutput<>(database, table, key, name);
    }

    @Override
    public void check(Context<T> context) {
        Connection connection = database.connectOrRefuse();
        try {
            Target target = Target.find(connection, this, context.type());
            target.commits().createIfMissing(connection);
            if (target.postgres()) {
                // The server knows more than its catalogue says, such as which columns it alone may fill.
                try (PreparedStatement statement =
                        connection.prepareStatement(target.sql(Target.columnsOf(target.attributes())))) {
                    statement.getParameterMetaData();
                }
            }
        } catch (SQLException e) {
            throw failure(e);
        } finally {
            SqlFaults.abandon(connection);
        }
    }

    @Override
    public Writer<T> open(Context<T> context) throws InterruptedException {
        return new TableWriter<>(this, context);
    }

    @Override
    public Guarantee guarantee() {
        return Guarantee.EXACTLY_ONCE;
    }

    @Override
    public String describe() {
        return "table " + table;
    }

    ConnectorException failure(SQLException e) {
        return new ConnectorException("Cannot write to table " + table + ": " + SqlFaults.reason(e), e);
    }
}
