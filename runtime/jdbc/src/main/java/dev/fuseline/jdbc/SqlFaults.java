package dev.fuseline.jdbc;

import java.io.IOException;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What to make of a driver's exceptions. */
final class SqlFaults {
    // Besides the class 08, for connections: a conflict between transactions, and then PostgreSQL's codes for a
    // deadlock, a session that idled, too many connections, and a server that is stopping, has crashed or is starting.
    private static final Set<String> PASSING =
            Set.of("40001", "40P01", "25P03", "57P05", "53300", "57P01", "57P02", "57P03");
    private static final String PROTOCOL_VIOLATION = "08P01";

    private SqlFaults() {}

    /** Whether the same work may succeed on a new connection. */
    static boolean isPassing(SQLException e) {
        String state = state(e);
        return e instanceof SQLTransientException
                || e instanceof SQLRecoverableException
                || PASSING.contains(state)
                || (state.startsWith("08") && !state.equals(PROTOCOL_VIOLATION));
    }

    static String state(SQLException e) {
        return Objects.requireNonNullElse(e.getSQLState(), "");
    }

    /** The server's own words, on one line. */
    static String reason(SQLException e) {
        SQLException first =
                e instanceof BatchUpdateException && e.getNextException() != null ? e.getNextException() : e;
        String cause = first.getCause() instanceof IOException io ? " (" + io + ")" : "";
        return String.valueOf(first.getMessage()).replaceAll("\\s*\\n\\s*", " ") + cause;
    }

    /** Rolls back and closes a connection that may be broken. */
    static void abandon(@Nullable Connection connection) {
        if (connection != null) {
            try (connection) {
                connection.rollback();
            } catch (SQLException e) {
                // The server drops the transaction of a connection that has gone.
            }
        }
    }
}
