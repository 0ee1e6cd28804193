package dev.fuseline.jdbc;

import dev.fuseline.io.ConnectorException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table as the database's catalogue describes it.
 *
 * @param quote what the database puts around an identifier
 */
record Table(@Nullable String schema, String name, List<Column> columns, String quote) {
    /** The table that a user calls {@code "name"} or {@code "schema.name"}. */
    static Table find(Connection connection, String given) throws SQLException {
        int dot = given.indexOf('.');
        String schema = dot < 0 ? connection.getSchema() : schemaCalled(connection, given.substring(0, dot));
        String wanted = given.substring(dot + 1);
        List<String> names = namesIn(connection, schema);
        String name = spelled(wanted, names);
        if (name == null) {
            throw new ConnectorException("There is no table \"" + wanted + "\""
                    + (schema == null ? "." : " in the schema " + schema + ".") + Names.suggestion(wanted, names));
        }
        DatabaseMetaData catalogue = connection.getMetaData();
        List<Column> columns = new ArrayList<>();
        try (ResultSet row = catalogue.getColumns(
                connection.getCatalog(), exactly(schema, catalogue), exactly(name, catalogue), "%")) {
            while (row.next()) {
                columns.add(column(row));
            }
        }
        return new Table(
                schema, name, columns, catalogue.getIdentifierQuoteString().strip());
    }

    static List<String> namesIn(Connection connection, @Nullable String schema) throws SQLException {
        DatabaseMetaData catalogue = connection.getMetaData();
        return strings(
                catalogue.getTables(connection.getCatalog(), exactly(schema, catalogue), "%", null), "TABLE_NAME");
    }

    /** The names of the primary key's columns; none if there is no such key. */
    List<String> primaryKey(Connection connection) throws SQLException {
        return strings(connection.getMetaData().getPrimaryKeys(connection.getCatalog(), schema, name), "COLUMN_NAME");
    }

    /** Whether a unique index over all rows has exactly these columns. */
    boolean isUnique(Connection connection, List<String> key) throws SQLException {
        Map<String, Set<String>> indexes = new HashMap<>();
        try (ResultSet row = connection.getMetaData().getIndexInfo(connection.getCatalog(), schema, name, true, true)) {
            while (row.next()) {
                if (row.getString("FILTER_CONDITION") == null) {
                    indexes.computeIfAbsent(row.getString("INDEX_NAME"), index -> new HashSet<>())
                            .add(row.getString("COLUMN_NAME"));
                }
            }
        }
        return indexes.containsValue(Set.copyOf(key));
    }

    /** An identifier as SQL, whatever characters it has. */
    String quoted(String identifier) {
        return quote + identifier.replace(quote, quote + quote) + quote;
    }

    /** The name of a table in this one's schema, as SQL. */
    String qualified(String table) {
        return (schema == null ? "" : quoted(schema) + ".") + quoted(table);
    }

    @Override
    public String toString() {
        return name;
    }

    private static String schemaCalled(Connection connection, String given) throws SQLException {
        String schema = spelled(given, strings(connection.getMetaData().getSchemas(), "TABLE_SCHEM"));
        return schema == null ? given : schema;
    }

    // Databases change the case of a name that was created without quotes.
    private static @Nullable String spelled(String given, List<String> names) {
        List<String> found = names.stream().filter(given::equalsIgnoreCase).toList();
        return found.contains(given) ? given : found.size() == 1 ? found.get(0) : null;
    }

    private static Column column(ResultSet row) throws SQLException {
        int code = row.getInt("DATA_TYPE");
        boolean filled = row.getString("COLUMN_DEF") != null
                || "YES".equals(row.getString("IS_AUTOINCREMENT"))
                || "YES".equals(row.getString("IS_GENERATEDCOLUMN"));
        return Column.of(
                row.getString("COLUMN_NAME"),
                code == Types.DISTINCT ? row.getInt("SOURCE_DATA_TYPE") : code,
                row.getString("TYPE_NAME"),
                row.getInt("NULLABLE") != DatabaseMetaData.columnNoNulls,
                filled);
    }

    /** The catalogue's search pattern for just this name. */
    private static @Nullable String exactly(@Nullable String name, DatabaseMetaData catalogue) throws SQLException {
        String escape = catalogue.getSearchStringEscape();
        return name == null
                ? null
                : name.replace(escape, escape + escape)
                        .replace("_", escape + "_")
                        .replace("%", escape + "%");
    }

    private static List<String> strings(ResultSet rows, String column) throws SQLException {
        try (rows) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(column));
            }
            return values;
        }
    }
}
