package dev.fuseline.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.fuseline.formats.text.BadValue;
import dev.fuseline.formats.text.Names;
import dev.fuseline.formats.text.Scalars;
import dev.fuseline.formats.text.Spelling;
import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds the reader of a type from the readers of its parts. */
final class ValueReaders {
    private final Spelling spelling;
    private final IdentityHashMap<RecordType<?>, ValueReader> records = new IdentityHashMap<>();

    ValueReaders(Spelling spelling) {
        this.spelling = spelling;
    }

    ValueReader of(RecordType<?> type) {
        Kind kind = type.kind();
        if (Scalars.isScalar(kind)) {
            return new ScalarValueReader(type, spelling);
        }
        if (kind == Kind.RECORD) {
            return ofRecord(type);
        }
        if (kind == Kind.SEALED) {
            List<ValueReader> variants = new ArrayList<>();
            for (RecordType<?> variant : type.variants()) {
                variants.add(of(variant));
            }
            return new VariantReader(Json.variantNames(type.variants()), variants);
        }
        ValueReader element = of(type.element());
        if (kind == Kind.MAP) {
            return new MapReader(type, of(type.key()), element);
        }
        return kind == Kind.LIST ? new ListReader(type, element) : new OptionalReader(element);
    }

    private ValueReader ofRecord(RecordType<?> type) {
        ValueReader reader = records.get(type);
        if (reader == null) {
            ValueReader[] fields = new ValueReader[type.fields().size()];
            reader = new ObjectReader(type, fields);
            records.put(type, reader);
            for (Field field : type.fields()) {
                fields[field.index()] = of(field.type());
            }
        }
        return reader;
    }

    private static @Nullable Object readWithin(String step, ValueReader reader, JsonParser parser) throws IOException {
        try {
            return reader.read(parser, parser.nextToken());
        } catch (BadValue e) {
            throw e.within(step);
        }
    }

    private static BadValue refused(RecordType<?> type, RuntimeException cause) {
        return new BadValue("a " + type.name() + " cannot hold the values: " + BadValue.printable(cause.toString()));
    }

    private static final class OptionalReader extends ValueReader {
        private final ValueReader element;

        OptionalReader(ValueReader element) {
            this.element = element;
        }

        @Override
        Object read(JsonParser parser, JsonToken token) throws IOException {
            return token == JsonToken.VALUE_NULL ? Optional.empty() : Optional.ofNullable(element.read(parser, token));
        }
    }

    private static final class ListReader extends ValueReader {
        private final RecordType<?> type;
        private final ValueReader element;

        ListReader(RecordType<?> type, ValueReader element) {
            this.type = type;
            this.element = element;
        }

        @Override
        @Nullable
        Object read(JsonParser parser, JsonToken token) throws IOException {
            if (token == JsonToken.VALUE_NULL) {
                return null;
            }
            if (token != JsonToken.START_ARRAY) {
                throw expected("an array", parser, token);
            }
            List<@Nullable Object> elements = new ArrayList<>();
            try {
                for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                    Object value = element.read(parser, next);
                    if (value == null && !type.allowsNullElements()) {
                        throw new BadValue("a " + type.name() + " cannot hold null");
                    }
                    elements.add(value);
                }
            } catch (BadValue e) {
                throw e.within("[" + elements.size() + "]");
            }
            try {
                return type.fromElements(elements);
            } catch (RuntimeException e) {
                throw refused(type, e);
            }
        }
    }

    /** A map is an object if its keys are single values, and otherwise an array of {@code [key, value]} pairs. */
    private static final class MapReader extends ValueReader {
        private final RecordType<?> type;
        private final ValueReader keys;
        private final ValueReader values;

        MapReader(RecordType<?> type, ValueReader keys, ValueReader values) {
            this.type = type;
            this.keys = keys;
            this.values = values;
        }

        @Override
        @Nullable
        Object read(JsonParser parser, JsonToken token) throws IOException {
            if (token == JsonToken.VALUE_NULL) {
                return null;
            }
            Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
            if (keys instanceof ScalarValueReader names) {
                require(JsonToken.START_OBJECT, "an object", parser, token);
                for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                    put(entries, names.readKey(name), readWithin(name, values, parser));
                }
            } else {
                require(JsonToken.START_ARRAY, "an array of [key, value] pairs", parser, token);
                for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                    require(JsonToken.START_ARRAY, "a [key, value] pair", parser, next);
                    put(entries, readOfPair(keys, parser), readOfPair(values, parser));
                    require(JsonToken.END_ARRAY, "the end of a [key, value] pair", parser, parser.nextToken());
                }
            }
            try {
                return type.fromEntries(entries);
            } catch (RuntimeException e) {
                throw refused(type, e);
            }
        }

        private static @Nullable Object readOfPair(ValueReader reader, JsonParser parser) throws IOException {
            JsonToken token = parser.nextToken();
            if (token == JsonToken.END_ARRAY) {
                throw new BadValue("a [key, value] pair is incomplete");
            }
            return reader.read(parser, token);
        }

        private static void put(
                Map<@Nullable Object, @Nullable Object> entries, @Nullable Object key, @Nullable Object value) {
            int before = entries.size();
            entries.put(key, value);
            if (entries.size() == before) {
                throw BadValue.of(String.valueOf(key), "is a key twice");
            }
        }

        private static void require(JsonToken wanted, String what, JsonParser parser, JsonToken token)
                throws IOException {
            if (token != wanted) {
                throw expected(what, parser, token);
            }
        }
    }

    /** A value of a sealed type is an object whose one property names the variant. */
    private static final class VariantReader extends ValueReader {
        private final String[] names;
        private final List<ValueReader> variants;

        VariantReader(String[] names, List<ValueReader> variants) {
            this.names = names;
            this.variants = variants;
        }

        @Override
        @Nullable
        Object read(JsonParser parser, JsonToken token) throws IOException {
            if (token == JsonToken.VALUE_NULL) {
                return null;
            }
            String name = token == JsonToken.START_OBJECT ? parser.nextFieldName() : null;
            int variant = name == null ? -1 : indexOf(name);
            if (variant >= 0) {
                Object value = readWithin(names[variant], variants.get(variant), parser);
                if (parser.nextToken() == JsonToken.END_OBJECT) {
                    return value;
                }
            }
            throw new BadValue("expected an object whose only property is one of " + String.join(", ", names));
        }

        private int indexOf(String name) {
            int index = List.of(names).indexOf(name);
            for (int i = 0; index < 0 && i < names.length; i++) {
                if (Names.loose(names[i]).equals(Names.loose(name))) {
                    index = i;
                }
            }
            return index;
        }
    }
}
