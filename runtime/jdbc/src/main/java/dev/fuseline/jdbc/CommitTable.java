package dev.fuseline.jdbc;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.sink.HeldRecords.Batch;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;

/** The table, beside the one written, that holds the number of each writer's last committed batch. */
final class CommitTable {
    static final String DEFAULT_NAME = "fuseline_commits";

    private static final String INTEGRITY_VIOLATION = "23";

    private final Table neighbour;
    private final String name;
    private final String sql;

    CommitTable(Table neighbour, String name) {
        this.neighbour = neighbour;
        this.name = name;
        sql = neighbour.qualified(name);
    }

    void createIfMissing(Connection connection) throws SQLException {
        if (exists(connection)) {
            return;
        }
        String create = "CREATE TABLE " + sql + " (writer VARCHAR(500) PRIMARY KEY, batch BIGINT NOT NULL)";
        try (Statement statement = connection.createStatement()) {
            statement.execute(create);
            connection.commit();
        } catch (SQLException e) {
            connection.rollback();
            // Another job may have created it meanwhile.
            if (!exists(connection)) {
                throw new ConnectorException("Cannot create the table that records what was committed: "
                        + SqlFaults.reason(e) + "\nHave its owner run this, and grant SELECT, INSERT, UPDATE and DELETE"
                        + " on it:\n  " + create);
            }
        }
    }

    /**
     * Begins a transaction by recording the batch in it. The row's lock makes an earlier attempt at the batch end
     * first.
     *
     * @return false, with no transaction left open, if the batch was committed before
     */
    boolean claim(Connection connection, Batch batch) throws SQLException {
        String update = "UPDATE " + sql + " SET batch = ? WHERE writer = ? AND batch < ?";
        try (PreparedStatement statement = prepare(connection, update, batch)) {
            statement.setLong(3, batch.number());
            if (statement.executeUpdate() == 1) {
                return true;
            }
        }
        try (PreparedStatement statement =
                prepare(connection, "INSERT INTO " + sql + " (batch, writer) VALUES (?, ?)", batch)) {
            return statement.executeUpdate() == 1;
        } catch (SQLException e) {
            if (!SqlFaults.state(e).startsWith(INTEGRITY_VIOLATION)) {
                throw e;
            }
            connection.rollback();
            return false;
        }
    }

    /** Removes the row of a writer whose batches nothing can offer again. */
    void forget(Connection connection, String writer) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement("DELETE FROM " + sql + " WHERE writer = ?")) {
            statement.setString(1, writer);
            statement.executeUpdate();
        }
    }

    private boolean exists(Connection connection) throws SQLException {
        return Table.namesIn(connection, neighbour.schema()).contains(name);
    }

    private static PreparedStatement prepare(Connection connection, String sql, Batch batch) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        statement.setLong(1, batch.number());
        statement.setString(2, batch.writer());
        return statement;
    }
}
