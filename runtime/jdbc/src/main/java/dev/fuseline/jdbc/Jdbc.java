package dev.fuseline.jdbc;

import dev.fuseline.io.Input;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Queries and tables. Columns match a record's fields by name, ignoring case, spaces and underscores, and a mismatch
 * is refused at launch. The database's driver must be on the class path. A server that goes away while the job runs is
 * waited for.
 *
 * <pre>{@code
 * @SideTable("id") Input<Page> pages() { return Jdbc.read(url, "SELECT id, title FROM pages"); }
 *
 * @Sink Output<Views> save() { return Jdbc.upsert(url, "views", "page", "minute"); }
 * }</pre>
 */
public final class Jdbc {
    private Jdbc() {}

    /**
     * The rows of a query, streamed by one subtask. A query of one column may be read as plain values. A row with a
     * value that does not fit its field is rejected.
     *
     * <p>After a restart or a lost connection the query runs again and the rows already read are skipped. If they are
     * not the same rows the job fails, so a query that must be resumed needs an {@code ORDER BY}.
     *
     * @param parameters the values of the query's question marks
     */
    public static <T> Input<T> read(Database database, String query, @Nullable Object... parameters) {
        return new QueryInput<>(database, query, Arrays.asList(parameters.clone()));
    }

    /** As {@link #read(Database, String, Object...)}, with a JDBC URL. */
    public static <T> Input<T> read(String url, String query, @Nullable Object... parameters) {
        return read(Database.at(url), query, parameters);
    }

    /**
     * Inserts a row for each record, exactly once. With checkpoints, rows appear when a checkpoint completes; without,
     * as they come.
     *
     * @param table {@code "name"} or {@code "schema.name"}, without quotes
     */
    public static <T> TableOutput<T> insert(Database database, String table) {
        return new TableOutput<>(database, table, null, CommitTable.DEFAULT_NAME);
    }

    /** As {@link #insert(Database, String)}, with a JDBC URL. */
    public static <T> TableOutput<T> insert(String url, String table) {
        return insert(Database.at(url), table);
    }

    /**
     * As {@link #insert(Database, String)}, but a record replaces the row that has its key, so the table keeps the
     * latest for each. That needs the records of one key to reach one subtask, as they do after {@code @KeyBy}. For
     * PostgreSQL only.
     *
     * @param key the columns of a unique index; if none is given, those of the primary key
     */
    public static <T> TableOutput<T> upsert(Database database, String table, String... key) {
        return new TableOutput<>(database, table, List.of(key), CommitTable.DEFAULT_NAME);
    }

    /** As {@link #upsert(Database, String, String...)}, with a JDBC URL. */
    public static <T> TableOutput<T> upsert(String url, String table, String... key) {
        return upsert(Database.at(url), table, key);
    }
}
