package dev.fuseline.jdbc;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Matches the fields of a type with columns, and reports every mismatch at once. */
final class Mapping {
    private final List<Column> columns;
    private final boolean writing;
    private final List<Attribute> attributes = new ArrayList<>();
    private final Map<Column, Field> claimed = new HashMap<>();
    private final List<String> problems = new ArrayList<>();

    private Mapping(List<Column> columns, boolean writing) {
        this.columns = columns;
        this.writing = writing;
    }

    /** A type that is not a record is read from the only column, as if it were the one field of a record. */
    static List<Attribute> forReading(RecordType<?> type, List<Column> columns) {
        Mapping mapping = new Mapping(columns, false);
        if (type.kind() == Kind.RECORD) {
            type.fields().forEach(mapping::match);
        } else if (columns.size() == 1) {
            mapping.match(new Field(0, columns.get(0).name(), null, type, Field.Presence.PLAIN));
        } else {
            mapping.problems.add("It has " + columns.size() + " columns. Select one, or read a record.");
        }
        return mapping.orRefuse("The query", type);
    }

    static List<Attribute> forWriting(RecordType<?> type, Table table) {
        if (type.fields().isEmpty()) {
            throw new ConnectorException("Cannot write " + type + " to table " + table
                    + ": it needs a record whose fields are named after the columns.");
        }
        Mapping mapping = new Mapping(table.columns(), true);
        type.fields().forEach(mapping::match);
        for (Column column : table.columns()) {
            if (!column.nullable() && !column.filled() && !mapping.claimed.containsKey(column)) {
                mapping.problems.add("Column \"" + column.name() + "\" is NOT NULL and has no default, but no field.");
            }
        }
        return mapping.orRefuse("Table " + table, type);
    }

    private void match(Field field) {
        List<Column> found = Names.matches(field.name(), columns, Column::name);
        if (found.size() != 1) {
            List<String> names = columns.stream().map(Column::name).toList();
            problems.add(
                    found.isEmpty()
                            ? "Field " + field + " has no column." + Names.suggestion(field.name(), names)
                            : "Field " + field + " matches " + found.size() + " columns. Rename one, or use @Name.");
            return;
        }
        Column column = found.get(0);
        SqlType sqlType = Attribute.sqlTypeOf(field.type());
        Field rival = claimed.put(column, field);
        if (sqlType == null || !(writing ? sqlType.writes(column.type()) : sqlType.reads(column.type()))) {
            problems.add("Column \"" + column.name() + "\" is " + column.typeName() + ", but field " + field + " is "
                    + field.type() + ".");
        } else if (writing && rival != null) {
            problems.add("Column \"" + column.name() + "\" has two fields: " + rival + " and " + field + ".");
        } else {
            attributes.add(new Attribute(field, column, columns.indexOf(column) + 1, sqlType));
        }
    }

    private List<Attribute> orRefuse(String subject, RecordType<?> type) {
        if (!problems.isEmpty()) {
            throw new ConnectorException(subject + " does not match " + type + ":\n  " + String.join("\n  ", problems));
        }
        return attributes;
    }
}
