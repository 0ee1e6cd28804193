package dev.fuseline.formats.csv;

import dev.fuseline.formats.json.JsonDecoder;
import dev.fuseline.formats.text.BadValue;
import dev.fuseline.formats.text.ScalarReader;
import dev.fuseline.formats.text.Scalars;
import dev.fuseline.formats.text.Spelling;
import dev.fuseline.formats.text.Types;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the cells of one column into its field. One thread owns an instance. */
final class Column {
    private final int field;
    private final boolean primitive;
    private final boolean string;
    private final boolean optional;
    private final boolean textLike;
    private final boolean keepSpaces;
    private final boolean quotesAll;
    private final ScalarReader scalars;
    private final @Nullable JsonDecoder<?> nested;

    /** {@code clues} are those of this column; what a cell holds as JSON is read without them. */
    Column(Field field, Spelling spelling, Spelling.Clues clues, boolean keepSpaces, boolean quotesAll) {
        RecordType<?> type = Types.valueType(field);
        this.field = field.index();
        this.primitive = field.isPrimitive();
        this.string = field.type().kind() == Kind.STRING;
        this.optional = field.type().kind() == Kind.OPTIONAL;
        this.textLike = Scalars.isTextLike(type.kind());
        this.keepSpaces = keepSpaces;
        this.quotesAll = quotesAll;
        this.scalars = new ScalarReader(type, spelling.withClues(clues));
        this.nested = Scalars.isScalar(type.kind()) ? null : new JsonDecoder<>(type, spelling);
    }

    void read(char[] text, int start, int end, boolean quoted, Row row) {
        int from = start;
        int to = end;
        if (!textLike || !(quoted || keepSpaces)) {
            from = ScalarReader.skipSpaces(text, from, to);
            to = ScalarReader.dropSpaces(text, from, to);
        }
        if (string) {
            row.setObject(field, scalars.readString(text, from, to));
        } else if (primitive) {
            if (from == to) {
                throw new BadValue("the cell is empty, and a primitive field cannot be null: give it a boxed type");
            }
            scalars.readPrimitive(text, from, to, row, field);
        } else {
            Object value = readNullable(text, from, to, quoted);
            row.setObject(field, optional ? Optional.ofNullable(value) : value);
        }
    }

    private @Nullable Object readNullable(char[] text, int from, int to, boolean quoted) {
        boolean literal = quoted && textLike && !quotesAll;
        if (!literal && scalars.meansNull(text, from, to)) {
            return null;
        }
        return nested == null ? scalars.read(text, from, to) : nested.decode(text, from, to);
    }
}
