package dev.fuseline.formats.write;

import dev.fuseline.formats.text.Scalars;
import dev.fuseline.formats.text.Types;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Names a record's folder under one {@link PartitionKey}, as {@code field=value}. The prefix and the escaping keep any
 * value from being a path, or a name that readers skip. One thread owns an instance.
 */
final class PartitionLevel {
    private static final int LONGEST_NAME = 200;
    private static final int MOST_REMEMBERED = 4096;

    private final List<Step> steps = new ArrayList<>();
    private final Kind kind;
    private final String prefix;
    private final ZoneId zone;
    private final @Nullable ChronoUnit unit;
    private final @Nullable DateTimeFormatter timeFormat;
    private final Map<Object, String> remembered = new HashMap<>();

    private record Step(RecordType<Object> owner, Row row, Field field) {}

    /** Refuses a key that does not fit the type. */
    PartitionLevel(PartitionKey key, RecordType<?> type, ZoneId zone) {
        RecordType<?> reached = type;
        for (String name : key.fieldPath().split("\\.", -1)) {
            Field field = find(name, reached, key);
            steps.add(new Step(Types.erased(reached), reached.newRow(), field));
            reached = Types.valueType(field);
        }
        this.kind = reached.kind();
        this.zone = zone;
        this.unit = key.unit();
        this.prefix = escape(key.fieldPath().replaceFirst("^_+", "")) + "=";
        this.timeFormat = unit == null ? null : DateTimeFormatter.ofPattern(pattern(unit, key), Locale.ROOT);
        if (unit == null ? !Scalars.isScalar(kind) : !Scalars.isDate(kind) && kind != Kind.LONG) {
            throw refusal(key, "it is a " + reached.name() + ", not " + (unit == null ? "a single value" : "a time"));
        }
    }

    String folderOf(Object record) {
        Object value = valueIn(record);
        if (value == null) {
            return prefix + "null";
        }
        Object key = unit == null ? Scalars.write(kind, value) : startOfUnit(value, unit);
        String folder = remembered.get(key);
        if (folder == null) {
            folder = shortened(
                    prefix + escape(timeFormat == null ? (String) key : timeFormat.format((LocalDateTime) key)));
            if (remembered.size() == MOST_REMEMBERED) {
                remembered.clear();
            }
            remembered.put(key, folder);
        }
        return folder;
    }

    private @Nullable Object valueIn(Object record) {
        Object value = record;
        for (int i = 0; i < steps.size() && value != null; i++) {
            Step step = steps.get(i);
            int field = step.field().index();
            step.owner().spread(value, step.row());
            value = step.field().isPrimitive()
                    ? boxed(step.row(), field)
                    : step.row().getObject(field);
            value = value instanceof Optional<?> maybe ? maybe.orElse(null) : value;
        }
        return value;
    }

    private Object boxed(Row row, int field) {
        return switch (kind) {
            case DOUBLE -> Double.valueOf(row.getDouble(field));
            case FLOAT -> Float.valueOf((float) row.getDouble(field));
            case BOOLEAN -> Boolean.valueOf(row.getBoolean(field));
            case CHAR -> Character.valueOf((char) row.getLong(field));
            default -> Long.valueOf(row.getLong(field));
        };
    }

    private LocalDateTime startOfUnit(Object time, ChronoUnit wanted) {
        LocalDateTime local = switch (kind) {
            case LONG -> LocalDateTime.ofInstant(Instant.ofEpochMilli((Long) time), zone);
            case LOCAL_DATE -> ((LocalDate) time).atStartOfDay();
            case LOCAL_DATE_TIME -> (LocalDateTime) time;
            default -> LocalDateTime.ofInstant(Instant.from((TemporalAccessor) time), zone);
        };
        return local.truncatedTo(wanted.isDateBased() ? ChronoUnit.DAYS : wanted);
    }

    private static String escape(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A");
    }

    // Two long values may share a folder. Nothing is lost by that, as the rows hold the field too.
    private static String shortened(String name) {
        return name.length() <= LONGEST_NAME
                ? name
                : name.substring(0, LONGEST_NAME) + "~" + Integer.toHexString(name.hashCode());
    }

    private static String pattern(ChronoUnit unit, PartitionKey key) {
        return switch (unit) {
            case MINUTES -> "uuuu-MM-dd'T'HH-mm";
            case HOURS -> "uuuu-MM-dd'T'HH";
            case DAYS -> "uuuu-MM-dd";
            case MONTHS -> "uuuu-MM";
            case YEARS -> "uuuu";
            default -> throw refusal(key, "the unit is MINUTES, HOURS, DAYS, MONTHS or YEARS, not " + unit.name());
        };
    }

    private static Field find(String name, RecordType<?> owner, PartitionKey key) {
        for (Field field : owner.fields()) {
            if (field.javaName().equals(name)) {
                return field;
            }
        }
        throw refusal(key, owner.name() + " has the fields " + owner.fields());
    }

    private static ConnectorException refusal(PartitionKey key, String why) {
        return new ConnectorException("Cannot partition by \"" + key.fieldPath() + "\": " + why + ".");
    }
}
