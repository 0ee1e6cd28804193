package dev.fuseline.runtime.source;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.OperatorFailure;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads side tables, on the calling thread. Whatever goes wrong comes out as an {@link OperatorFailure}. */
public final class SideTables {
    private static final int CHUNK = 1024;

    private SideTables() {}

    /** The rows of a side table by key, unmodifiable. */
    public static Map<Object, Object> load(JobDefinition definition, String name) {
        return load(definition, name, input(definition, name));
    }

    /** The same, from another input than the table's own. */
    @SuppressWarnings("unchecked") // The rows only pass to the code generated for the table.
    public static Map<Object, Object> load(JobDefinition definition, String name, Input<?> rows) {
        RecordType<Object> type = (RecordType<Object>) definition.recordType(name);
        String job = definition.streamGraph().name();
        InputContext context = new InputContext(new InputContext.Facts(job, name, type, 1, true, false, false), null);
        Input<Object> input = (Input<Object>) rows;
        Map<Object, Object> table = new LinkedHashMap<>();
        try {
            try {
                if (!input.bounded()) {
                    throw new ConnectorException("A side table must end, and " + input.describe() + " never does.");
                }
                for (Split split : input.splits(context)) {
                    read(definition, input.open(split, context), context, table);
                }
            } finally {
                context.close();
            }
        } catch (Exception e) {
            throw SourcePlan.failure(name, e);
        }
        return NumberedRows.ifNumbered(Collections.unmodifiableMap(table));
    }

    /** Whether the table is read from {@code file}. */
    public static boolean reads(JobDefinition definition, String name, Path file) {
        return input(definition, name).reads(file);
    }

    private static Input<?> input(JobDefinition definition, String name) {
        LaunchSubtask launch = new LaunchSubtask(1);
        try {
            return definition.input(name, launch, launch);
        } catch (Exception e) {
            throw SourcePlan.failure(name, e);
        }
    }

    private static void read(
            JobDefinition definition, Input.Reader<Object> reader, InputContext context, Map<Object, Object> table)
            throws Exception {
        Chunk<Object> chunk = new Chunk<>(CHUNK, context.type(), false);
        try {
            Input.Status status;
            do {
                chunk.clear();
                status = reader.read(chunk);
                for (int i = 0; i < chunk.size(); i++) {
                    Object key = definition.sideTableKey(context.operator(), chunk.get(i));
                    if (key == null) {
                        throw new ConnectorException("A row of the side table has no key: " + chunk.get(i));
                    }
                    Object earlier = table.put(key, chunk.get(i));
                    if (earlier != null) {
                        throw new ConnectorException("Two rows of the side table have the key " + key + ": " + earlier
                                + " and " + chunk.get(i));
                    }
                }
                if (chunk.isEmpty() && (status == Input.Status.FETCHING || status == Input.Status.CAUGHT_UP)) {
                    Thread.sleep(1);
                }
            } while (status != Input.Status.END);
        } finally {
            reader.close();
        }
    }
}
