package dev.fuseline.runtime.codec;

import java.util.List;

/**
 * Converts stored values to the current schema, or says why that would drop or misread some.
 *
 * <p>A record may gain and reorder fields, a number may widen without loss, a value may become nullable, and an enum or
 * a union may gain and reorder members. Everything else is refused.
 */
public final class SchemaMigration {
    private final List<String> problems;
    private final Conversion conversion;

    private SchemaMigration(List<String> problems, Conversion conversion) {
        this.problems = List.copyOf(problems);
        this.conversion = conversion;
    }

    public static SchemaMigration between(Schema stored, Schema current) {
        if (stored.equals(current)) {
            return new SchemaMigration(List.of(), new Conversion.Unchanged(stored));
        }
        ConversionPlanner planner = new ConversionPlanner();
        Conversion conversion = planner.plan(stored, current);
        return new SchemaMigration(planner.problems(), conversion);
    }

    /** Each difference that forbids the conversion, with its field path. Empty if there is none. */
    public List<String> problems() {
        return problems;
    }

    /** Whether stored bytes can be read as they are. */
    public boolean isIdentity() {
        return problems.isEmpty() && conversion instanceof Conversion.Unchanged;
    }

    /** Reads one stored value and writes it in the current schema. */
    public void convert(ByteReader in, ByteWriter out) {
        if (!problems.isEmpty()) {
            throw new CodecException("The stored value cannot be converted: " + String.join("; ", problems));
        }
        conversion.convert(in, out);
    }
}
