package dev.fuseline.jdbc;

import static java.util.stream.Collectors.joining;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table matched with a type, and the stored form of its rows. A batch starts with the names and types of its
 * columns, so a job whose record has changed since the checkpoint can still commit it.
 *
 * @param key the attributes that identify a row in an upsert; none for an insert
 */
record Target(Table table, List<Attribute> attributes, List<Attribute> key, CommitTable commits, boolean postgres) {
    private static final int ROWS_PER_ROUND_TRIP = 1024;

    static Target find(Connection connection, TableOutput<?> output, RecordType<?> type) throws SQLException {
        Table table = Table.find(connection, output.table);
        List<Attribute> attributes = Mapping.forWriting(type, table);
        String product = connection.getMetaData().getDatabaseProductName();
        boolean postgres = product.equals("PostgreSQL");
        if (output.key != null && !postgres) {
            throw new ConnectorException(
                    "Jdbc.upsert needs PostgreSQL, and " + output.database + " is " + product + ".");
        }
        List<Attribute> key = output.key == null ? List.of() : key(connection, table, attributes, output.key);
        return new Target(table, attributes, key, new CommitTable(table, output.commitTable), postgres);
    }

    void writeHeading(ByteWriter out) {
        out.writeVarInt(attributes.size());
        for (Attribute attribute : attributes) {
            out.writeString(attribute.column.name());
            out.writeString(attribute.sqlType.name());
        }
    }

    void writeRow(@Nullable Object[] values, ByteWriter out) {
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            out.writeBoolean(value != null);
            if (value != null) {
                attributes.get(i).sqlType.encode(value, out);
            }
        }
    }

    /** Sends a heading's rows to the table, in the connection's open transaction. */
    void send(Connection connection, ByteReader in) throws SQLException {
        Column[] columns = new Column[in.readVarInt()];
        SqlType[] types = new SqlType[columns.length];
        for (int i = 0; i < columns.length; i++) {
            String name = in.readString();
            columns[i] = Names.find(name, table.columns(), Column::name)
                    .orElseThrow(() -> new ConnectorException("The checkpoint holds rows for the column \"" + name
                            + "\", which table " + table + " does not have. Add it back until the job has resumed."));
            types[i] = SqlType.valueOf(in.readString());
        }
        try (PreparedStatement statement = connection.prepareStatement(sql(List.of(columns)))) {
            for (int rows = 1; in.hasMore(); rows++) {
                for (int i = 0; i < columns.length; i++) {
                    columns[i].bind(statement, i + 1, in.readBoolean() ? types[i].decode(in) : null);
                }
                statement.addBatch();
                if (rows % ROWS_PER_ROUND_TRIP == 0 || !in.hasMore()) {
                    statement.executeBatch();
                }
            }
        }
    }

    String sql(List<Column> columns) {
        String insert = "INSERT INTO " + table.qualified(table.name()) + " (" + list(columns) + ") VALUES ("
                + String.join(", ", Collections.nCopies(columns.size(), "?")) + ")";
        if (key.isEmpty()) {
            return insert;
        }
        List<Column> keyColumns = columnsOf(key);
        String updates = columns.stream()
                .filter(column -> !keyColumns.contains(column))
                .map(column -> table.quoted(column.name()) + " = EXCLUDED." + table.quoted(column.name()))
                .collect(joining(", "));
        return insert + " ON CONFLICT (" + list(keyColumns) + ") DO "
                + (updates.isEmpty() ? "NOTHING" : "UPDATE SET " + updates);
    }

    static List<Column> columnsOf(List<Attribute> attributes) {
        return attributes.stream().map(attribute -> attribute.column).toList();
    }

    private String list(List<Column> columns) {
        return columns.stream().map(column -> table.quoted(column.name())).collect(joining(", "));
    }

    private static List<Attribute> key(
            Connection connection, Table table, List<Attribute> attributes, List<String> given) throws SQLException {
        List<Attribute> key = new ArrayList<>();
        for (String name : given.isEmpty() ? table.primaryKey(connection) : given) {
            key.add(Names.find(name, attributes, attribute -> attribute.column.name())
                    .orElseThrow(() -> new ConnectorException("The key of the upsert into " + table + " has \"" + name
                            + "\", which is not a column that the record has a field for.")));
        }
        if (key.isEmpty()) {
            throw new ConnectorException("Table " + table + " has no primary key. Add one, or give Jdbc.upsert the"
                    + " columns of a unique index.");
        }
        List<String> names = columnsOf(key).stream().map(Column::name).toList();
        if (!given.isEmpty() && !table.isUnique(connection, names)) {
            throw new ConnectorException("An upsert needs a unique index on its key. Create one:\n  CREATE UNIQUE INDEX"
                    + " ON " + table.qualified(table.name()) + " ("
                    + names.stream().map(table::quoted).collect(joining(", ")) + ")");
        }
        return key;
    }
}
