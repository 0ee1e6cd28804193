package dev.fuseline.runtime.spi.state;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Codecs;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.KeyGroups;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.StoredState;
import java.util.ArrayList;
import java.util.List;

/**
 * How a key lies in the first columns of a row. A key of one primitive is the first word, as {@link WordTable}
 * keeps it. Any other has its stable hash there, its primitive parts in the next words, and its other parts in the first
 * objects. A key of one string also has its {@link TextKeys}, which are not stored.
 */
public final class KeyType {
    /** The one key, the word 0, that all records share where an operator has no {@code @KeyBy}. */
    public static final KeyType SHARED = of("nothing", List.of("shared"));

    private final String fields;
    private final List<String> primitives;
    private final List<TypeCodec<?>> objects;
    private final boolean hashed;
    private final boolean text;
    private final int words;

    private KeyType(String fields, List<String> primitives, List<TypeCodec<?>> objects, boolean text) {
        this.text = text;
        this.fields = fields;
        this.primitives = primitives;
        this.objects = objects;
        hashed = primitives.size() != 1 || !objects.isEmpty();
        words = primitives.size() + (hashed ? 1 : 0) + (text ? 2 : 0);
    }

    /**
     * A key of these parts. Primitives are named by what their word means, such as {@code "integer"}.
     *
     * @param fields where records have the key; state that was stored under other fields is refused
     */
    public static KeyType of(String fields, List<String> primitives, TypeCodec<?>... objects) {
        return new KeyType(fields, primitives, List.of(objects), false);
    }

    /** A key that is one string. */
    public static KeyType text(String fields) {
        return new KeyType(fields, List.of(), List.of(Codecs.STRING), true);
    }

    /** Returns a part of a key, or fails if it is null. */
    public static <T> T notNull(T part, String path) {
        if (part == null) {
            throw new NullPointerException("the key \"" + path
                    + "\" of a record is null. Filter such records out, or give the field a value.");
        }
        return part;
    }

    public int words() {
        return words;
    }

    public int refs() {
        return objects.size();
    }

    public List<TypeCodec<?>> refCodecs() {
        return objects;
    }

    public boolean isShared() {
        return this == SHARED;
    }

    public StoredState.Scope scope() {
        return isShared() ? StoredState.Scope.SUBTASK : StoredState.Scope.KEYED;
    }

    /** A table whose rows have this many columns after the key. */
    public KeyTable newTable(int moreWords, int moreRefs, Memory memory) {
        return hashed
                ? new HashedTable(this, words + moreWords, refs() + moreRefs, memory)
                : new WordTable(words + moreWords, moreRefs, memory);
    }

    public int stableHash(Rows rows, int row) {
        long first = rows.words[row * rows.wordsPerRow];
        return hashed ? (int) first : KeyGroups.hash(WordTable.flip(first));
    }

    /** The key group under which state with this stable hash is stored. */
    public int group(int stableHash) {
        return isShared() ? 0 : KeyGroups.ofHash(stableHash);
    }

    public Schema schema() {
        List<Schema.Field> parts = new ArrayList<>();
        if (hashed) {
            parts.add(Schema.field("hash", Schema.INT));
        }
        for (int i = 0; i < primitives.size(); i++) {
            parts.add(Schema.field("primitive" + i, Schema.tagged(primitives.get(i), Schema.VAR_LONG)));
        }
        for (int i = 0; i < objects.size(); i++) {
            parts.add(Schema.field("object" + i, objects.get(i).schema()));
        }
        Schema layout = Schema.strictRecord("", parts.toArray(new Schema.Field[0]));
        return Schema.key(labelled(layout));
    }

    /** The schema of bytes that mean something only under the same key. */
    public Schema labelled(Schema layout) {
        return Schema.tagged("keyed by " + fields, layout);
    }

    public void write(Rows rows, int row, ByteWriter out) {
        int at = row * rows.wordsPerRow;
        if (!hashed) {
            out.writeVarLong(WordTable.flip(rows.words[at]));
            return;
        }
        out.writeInt((int) rows.words[at]);
        for (int i = 1; i <= primitives.size(); i++) {
            out.writeVarLong(rows.words[at + i]);
        }
        for (int i = 0; i < objects.size(); i++) {
            writeObject(objects.get(i), rows, row * rows.refsPerRow + i, out);
        }
    }

    /** Reads a key into the first row. */
    public void read(ByteReader in, Rows into) {
        into.words[0] = hashed ? in.readInt() : WordTable.flip(in.readVarLong());
        for (int i = 1; i <= primitives.size() && hashed; i++) {
            into.words[i] = in.readVarLong();
        }
        for (int i = 0; i < objects.size(); i++) {
            into.refs[i] = objects.get(i).read(in);
        }
        if (text) {
            into.words[2] = TextKeys.tail(into.ref(0));
            into.words[1] = TextKeys.head(into.ref(0), into.words[2]);
        }
    }

    private static <T> void writeObject(TypeCodec<T> codec, Rows rows, int index, ByteWriter out) {
        codec.write(rows.<T>ref(index), out);
    }
}
