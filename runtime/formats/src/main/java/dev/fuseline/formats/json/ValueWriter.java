package dev.fuseline.formats.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.fuseline.formats.text.Scalars;
import dev.fuseline.formats.text.Types;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the values of one type as JSON, in the forms that {@link ValueReaders} reads. One thread owns an instance. */
final class ValueWriter {
    private final RecordType<Object> type;
    private final Kind kind;

    // For a record its fields; for a sealed type its variants; otherwise its element, and then its key.
    private final List<ValueWriter> parts = new ArrayList<>();
    private final List<SerializedString> names = new ArrayList<>();

    // Null while in use, so that a record nested in one of its own type gets another.
    private @Nullable Row spare;

    private ValueWriter(RecordType<?> type) {
        this.type = Types.erased(type);
        this.kind = type.kind();
    }

    static ValueWriter of(RecordType<?> type) {
        return of(type, new IdentityHashMap<>());
    }

    private static ValueWriter of(RecordType<?> type, Map<RecordType<?>, ValueWriter> known) {
        ValueWriter writer = known.get(type);
        if (writer != null) {
            return writer;
        }
        writer = new ValueWriter(type);
        known.put(type, writer);
        if (writer.kind == Kind.RECORD) {
            for (Field field : type.fields()) {
                writer.parts.add(of(field.type(), known));
                writer.names.add(new SerializedString(field.name()));
            }
        } else if (writer.kind == Kind.SEALED) {
            for (RecordType<?> variant : type.variants()) {
                writer.parts.add(of(variant, known));
            }
            for (String name : Json.variantNames(type.variants())) {
                writer.names.add(new SerializedString(name));
            }
        } else if (!Scalars.isScalar(writer.kind)) {
            writer.parts.add(of(type.element(), known));
            if (writer.kind == Kind.MAP) {
                writer.parts.add(of(type.key(), known));
            }
        }
        return writer;
    }

    void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value == null) {
            out.writeNull();
            return;
        }
        switch (kind) {
            case RECORD -> writeRecord(value, out);
            case LIST -> writeList(value, out);
            case MAP -> writeMap((Map<?, ?>) value, out);
            case SEALED -> writeVariant(value, out);
            case OPTIONAL -> parts.get(0).write(((Optional<?>) value).orElse(null), out);
            case BOOLEAN -> out.writeBoolean((Boolean) value);
            case BYTE, SHORT, INT, LONG -> out.writeNumber(((Number) value).longValue());
            case FLOAT -> out.writeNumber((Float) value);
            case DOUBLE -> out.writeNumber((Double) value);
            case BIG_INTEGER, BIG_DECIMAL -> out.writeNumber(value.toString());
            default -> out.writeString(Scalars.write(kind, value));
        }
    }

    private void writeRecord(Object value, JsonGenerator out) throws IOException {
        Row row = spare == null ? type.newRow() : spare;
        spare = null;
        type.spread(value, row);
        List<Field> fields = type.fields();
        out.writeStartObject();
        for (int i = 0; i < fields.size(); i++) {
            out.writeFieldName(names.get(i));
            if (fields.get(i).isPrimitive()) {
                parts.get(i).writePrimitive(row, i, out);
            } else {
                parts.get(i).write(row.getObject(i), out);
            }
        }
        out.writeEndObject();
        spare = row;
    }

    private void writePrimitive(Row row, int field, JsonGenerator out) throws IOException {
        switch (kind) {
            case BOOLEAN -> out.writeBoolean(row.getBoolean(field));
            case FLOAT -> out.writeNumber((float) row.getDouble(field));
            case DOUBLE -> out.writeNumber(row.getDouble(field));
            case CHAR -> out.writeString(Scalars.writePrimitive(kind, row, field));
            default -> out.writeNumber(row.getLong(field));
        }
    }

    private void writeList(Object value, JsonGenerator out) throws IOException {
        out.writeStartArray();
        for (Object element : type.elements(value)) {
            parts.get(0).write(element, out);
        }
        out.writeEndArray();
    }

    private void writeMap(Map<?, ?> map, JsonGenerator out) throws IOException {
        ValueWriter values = parts.get(0);
        ValueWriter keys = parts.get(1);
        if (Scalars.isScalar(keys.kind)) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                if (entry.getKey() == null) {
                    throw new ConnectorException("A " + type.name() + " has a null key, which JSON cannot hold");
                }
                out.writeFieldName(Scalars.write(keys.kind, entry.getKey()));
                values.write(entry.getValue(), out);
            }
            out.writeEndObject();
            return;
        }
        out.writeStartArray();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            out.writeStartArray();
            keys.write(entry.getKey(), out);
            values.write(entry.getValue(), out);
            out.writeEndArray();
        }
        out.writeEndArray();
    }

    private void writeVariant(Object value, JsonGenerator out) throws IOException {
        int variant = 0;
        while (!parts.get(variant).type.javaClass().isInstance(value)) {
            variant++;
        }
        out.writeStartObject();
        out.writeFieldName(names.get(variant));
        parts.get(variant).write(value, out);
        out.writeEndObject();
    }
}
