package dev.fuseline.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.fuseline.formats.text.BadValue;
import dev.fuseline.formats.text.Names;
import dev.fuseline.formats.text.Types;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a JSON object into a record. It remembers which property followed which, so a name usually costs one
 * comparison of bytes. A property spelled exactly as its field wins over one that matches only loosely.
 */
final class ObjectReader extends ValueReader {
    private static final int MOST_REMEMBERED = 1024;
    private static final int LONGEST_REMEMBERED = 128;
    private static final byte ABSENT = 0;
    private static final byte LOOSE = 1;
    private static final byte EXACT = 2;

    private final RecordType<?> type;
    private final Field[] fields;
    private final ValueReader[] readers;
    private final Map<String, Property> remembered = new HashMap<>();
    private final Property opening = new Property("", -1, ABSENT);

    // Null while in use, so that an object nested in one of its own type gets another.
    private @Nullable Draft spare;

    /** The caller fills {@code readers}, one for each field, after this reader is there for them to refer to. */
    ObjectReader(RecordType<?> type, ValueReader[] readers) {
        this.type = type;
        this.fields = type.fields().toArray(new Field[0]);
        this.readers = readers;
    }

    private static final class Property {
        final SerializedString name;
        final int field;
        final byte match;

        @Nullable
        Property next;

        Property(String name, int field, byte match) {
            this.name = new SerializedString(name);
            this.field = field;
            this.match = match;
        }
    }

    /** A record being read. The problem of a loose match waits, as an exact one may still replace it. */
    private static final class Draft {
        final Row row;
        final byte[] matches;
        final @Nullable BadValue[] problems;

        Draft(int fields) {
            row = new Row(fields);
            matches = new byte[fields];
            problems = new BadValue[fields];
        }
    }

    @Override
    @Nullable
    Object read(JsonParser parser, JsonToken token) throws IOException {
        if (token != JsonToken.START_OBJECT) {
            if (token == JsonToken.VALUE_NULL) {
                return null;
            }
            throw expected("an object", parser, token);
        }
        Draft draft = spare == null ? new Draft(fields.length) : spare;
        spare = null;
        Property last = opening;
        for (Property property = next(parser, last); property != null; property = next(parser, last)) {
            JsonToken value = parser.nextToken();
            if (property.field < 0) {
                parser.skipChildren();
            } else if (property.match == EXACT && draft.matches[property.field] == ABSENT) {
                draft.matches[property.field] = EXACT;
                readField(parser, value, property, draft.row);
            } else {
                readContested(parser, value, property, draft);
            }
            last = property;
        }
        complete(draft, last != opening && parser.getParsingContext().inRoot());
        Object record = Types.build(type, draft.row);
        Arrays.fill(draft.matches, ABSENT);
        spare = draft;
        return record;
    }

    private @Nullable Property next(JsonParser parser, Property last) throws IOException {
        Property likely = last.next;
        if (likely == null) {
            parser.nextToken();
        } else if (parser.nextFieldName(likely.name)) {
            return likely;
        }
        if (parser.currentToken() != JsonToken.FIELD_NAME) {
            return null;
        }
        String name = parser.currentName();
        Property property = remembered.get(name);
        if (property == null) {
            property = match(name);
            if (!isWorthRemembering(name)) {
                return property;
            }
            remembered.put(name, property);
        }
        last.next = property;
        return property;
    }

    private boolean isWorthRemembering(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (Character.isSurrogate(name.charAt(i))) {
                return false;
            }
        }
        return remembered.size() < MOST_REMEMBERED && name.length() <= LONGEST_REMEMBERED;
    }

    private Property match(String name) {
        String loose = Names.loose(name);
        int found = -1;
        int candidates = 0;
        for (Field field : fields) {
            if (field.name().equals(name)) {
                return new Property(name, field.index(), EXACT);
            }
            if (Names.loose(field.name()).equals(loose)) {
                found = field.index();
                candidates++;
            }
        }
        return new Property(name, candidates == 1 ? found : -1, LOOSE);
    }

    private void readField(JsonParser parser, JsonToken token, Property property, Row row) throws IOException {
        int field = property.field;
        try {
            if (fields[field].isPrimitive()) {
                ((ScalarValueReader) readers[field]).readPrimitive(parser, token, row, field);
            } else {
                row.setObject(field, readers[field].read(parser, token));
            }
        } catch (BadValue e) {
            throw e.within(property.name.getValue());
        }
    }

    private void readContested(JsonParser parser, JsonToken token, Property property, Draft draft) throws IOException {
        int field = property.field;
        byte earlier = draft.matches[field];
        if (earlier >= property.match) {
            if (earlier == property.match) {
                draft.problems[field] = new BadValue("the object has it twice").within(property.name.getValue());
            }
            parser.skipChildren();
            return;
        }
        draft.matches[field] = property.match;
        draft.problems[field] = null;
        JsonStreamContext inside = parser.getParsingContext();
        JsonStreamContext object = token.isStructStart() ? inside.getParent() : inside;
        try {
            readField(parser, token, property, draft.row);
        } catch (BadValue e) {
            draft.problems[field] = e;
            while (parser.getParsingContext() != object) {
                parser.nextToken();
            }
        }
    }

    private void complete(Draft draft, boolean needsAField) {
        boolean any = false;
        for (int i = 0; i < fields.length; i++) {
            BadValue problem = draft.problems[i];
            if (problem != null) {
                throw problem;
            }
            if (draft.matches[i] != ABSENT) {
                any = true;
            } else if (fields[i].isPrimitive()) {
                throw new BadValue("it is missing, and a primitive field cannot be null").within(fields[i].name());
            } else if (fields[i].type().kind() == Kind.OPTIONAL) {
                draft.row.setObject(i, Optional.empty());
            } else {
                draft.row.unset(i);
            }
        }
        // Such a line is of another kind of file, and would otherwise pass as a record of nulls.
        if (needsAField && !any && fields.length > 0) {
            throw new BadValue("the object has none of the fields of " + type.name() + ": " + type.fields());
        }
    }
}
