package dev.fuseline.jdbc;

import dev.fuseline.io.Outage;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A connection that is replaced when it breaks. One thread owns an instance. */
final class Session {
    /** Work that may be repeated from its start. */
    interface Work<R> {
        R run(Connection connection) throws SQLException;
    }

    private final Database database;
    private final boolean mergeInserts;
    private final Outage outage;
    private @Nullable Connection connection;

    Session(Database database, boolean mergeInserts) {
        this.database = database;
        this.mergeInserts = mergeInserts;
        outage = new Outage(database.toString());
    }

    /** Runs the work, on new connections for as long as its failures are of a kind that passes. */
    <R> R persevere(Work<R> work) throws SQLException, InterruptedException {
        while (true) {
            try {
                R result = attempt(work);
                outage.end();
                return result;
            } catch (SQLException e) {
                if (!SqlFaults.isPassing(e)) {
                    throw e;
                }
                outage.pause(SqlFaults.reason(e));
            }
        }
    }

    /** Runs the work once. A failure drops the connection, and with it the transaction. */
    <R> R attempt(Work<R> work) throws SQLException {
        try {
            if (connection == null) {
                connection = database.connect(mergeInserts);
            }
            return work.run(connection);
        } catch (SQLException e) {
            close();
            throw e;
        }
    }

    boolean isConnected() {
        return connection != null;
    }

    void close() {
        SqlFaults.abandon(connection);
        connection = null;
    }
}
