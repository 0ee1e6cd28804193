package dev.fuseline.jdbc;

import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/** Cancels a query that is still running when its job ends: an interrupt does not reach a driver that waits. */
final class RunningQuery implements AutoCloseable {
    // Set by the reader's thread, cancelled by the task's.
    volatile @Nullable Statement statement;

    @Override
    public void close() {
        Statement running = statement;
        try {
            if (running != null) {
                running.cancel();
            }
        } catch (SQLException e) {
            // It has ended meanwhile.
        }
    }
}
