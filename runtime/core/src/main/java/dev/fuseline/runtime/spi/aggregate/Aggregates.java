package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The columns that follow the key in an aggregating operator's rows, in the order they are declared. Generated code
 * adds records to them; this class merges and stores them. Zero and null stand for nothing seen, as {@link Words}
 * arranges.
 */
public final class Aggregates {
    private static final byte SUM = 0;
    private static final byte DOUBLE_SUM = 1;
    private static final byte EXTREME = 2;

    private final KeyType key;
    private final int firstWord;
    private final int firstRef;
    private final List<String> wordNames = new ArrayList<>();
    private final List<String> refNames = new ArrayList<>();
    private byte[] wordKinds = {};
    private AccumulatorType<?>[] refTypes = {};

    public Aggregates(KeyType key) {
        this.key = key;
        firstWord = key.words();
        firstRef = key.refs();
    }

    /** Declares a word that holds a count or an integer sum. Stored state is matched by the name. */
    public Aggregates sum(String name) {
        return word(name, SUM);
    }

    /** Declares a word for {@link Words#addDouble}. */
    public Aggregates doubleSum(String name) {
        return word(name, DOUBLE_SUM);
    }

    /** Declares a word for {@link Words#min} or {@link Words#max}. */
    public Aggregates extreme(String name) {
        return word(name, EXTREME);
    }

    /** Declares an object. */
    public Aggregates object(String name, AccumulatorType<?> type) {
        refNames.add(name);
        refTypes = Arrays.copyOf(refTypes, refNames.size());
        refTypes[refTypes.length - 1] = type;
        return this;
    }

    public KeyType key() {
        return key;
    }

    /** The words of the key and the aggregates together. */
    public int words() {
        return firstWord + wordKinds.length;
    }

    /** The objects of the key and the aggregates together. */
    public int refs() {
        return firstRef + refTypes.length;
    }

    /** The codecs of those objects. */
    public List<TypeCodec<?>> refCodecs() {
        List<TypeCodec<?>> codecs = new ArrayList<>(key.refCodecs());
        for (AccumulatorType<?> type : refTypes) {
            codecs.add(type.codec());
        }
        return codecs;
    }

    /** A table whose rows have this many columns after the aggregates. */
    public KeyTable newTable(int moreWords, int moreRefs, Memory memory) {
        return key.newTable(wordKinds.length + moreWords, refTypes.length + moreRefs, memory);
    }

    /** Whether there are only counts and integer sums. */
    public boolean areSums() {
        for (byte kind : wordKinds) {
            if (kind != SUM) {
                return false;
            }
        }
        return refTypes.length == 0;
    }

    /** Whether some aggregate keeps every record that it sees. */
    public boolean grow() {
        for (AccumulatorType<?> type : refTypes) {
            if (type.grows()) {
                return true;
            }
        }
        return false;
    }

    /** Adds the aggregates of one row, but for its sets, to those of another, which shares nothing with it afterwards. */
    public void merge(Rows into, int row, Rows from, int fromRow) {
        mergeWords(into, row, from, fromRow);
        for (int i = 0; i < refTypes.length; i++) {
            if (!(refTypes[i] instanceof DistinctType<?>)) {
                refTypes[i].mergeColumn(into, refIndex(into, row, i), from, refIndex(from, fromRow, i));
            }
        }
    }

    /** Counts the sets of a pane's row into the tallies of another, with a change of 1, or out of them, with -1. */
    public void tallySets(Rows into, int row, Rows pane, int paneRow, int change) {
        for (int i = 0; i < refTypes.length; i++) {
            if (refTypes[i] instanceof DistinctType<?> sets) {
                sets.tally(into, refIndex(into, row, i), pane, refIndex(pane, paneRow, i), change);
            }
        }
    }

    /** Gives a row the very sets or tallies of another, to read. */
    public void shareSets(Rows into, int row, Rows from, int fromRow) {
        for (int i = 0; i < refTypes.length; i++) {
            if (refTypes[i] instanceof DistinctType<?>) {
                into.refs[refIndex(into, row, i)] = from.refs[refIndex(from, fromRow, i)];
            }
        }
    }

    /** Adds all the aggregates of a row that is not used again to those of another. */
    public void absorb(Rows into, int row, Rows from, int fromRow) {
        mergeWords(into, row, from, fromRow);
        for (int i = 0; i < refTypes.length; i++) {
            refTypes[i].absorbColumn(into, refIndex(into, row, i), from, refIndex(from, fromRow, i));
        }
    }

    /** Makes a row's aggregates those of no records. */
    public void reset(Rows rows, int row) {
        for (int i = 0; i < wordKinds.length; i++) {
            rows.words[row * rows.wordsPerRow + firstWord + i] = 0;
        }
        for (int i = 0; i < refTypes.length; i++) {
            rows.refs[refIndex(rows, row, i)] = null;
        }
    }

    /** Strict, because an aggregate added later would silently leave out the records seen before. */
    public Schema schema() {
        Schema.Field[] fields = new Schema.Field[wordKinds.length + refTypes.length];
        for (int i = 0; i < wordKinds.length; i++) {
            Schema word = wordKinds[i] == SUM ? Schema.VAR_LONG : Schema.LONG;
            fields[i] = Schema.field(wordNames.get(i), word);
        }
        for (int i = 0; i < refTypes.length; i++) {
            fields[wordKinds.length + i] = Schema.field(refNames.get(i), Schema.nullable(refTypes[i].schema()));
        }
        return Schema.strictRecord("Aggregates", fields);
    }

    public void write(Rows rows, int row, ByteWriter out) {
        int at = row * rows.wordsPerRow + firstWord;
        for (int i = 0; i < wordKinds.length; i++) {
            if (wordKinds[i] == SUM) {
                out.writeVarLong(rows.words[at + i]);
            } else {
                out.writeLong(rows.words[at + i]);
            }
        }
        for (int i = 0; i < refTypes.length; i++) {
            refTypes[i].writeColumn(rows, refIndex(rows, row, i), out);
        }
    }

    public void read(ByteReader in, Rows rows, int row) {
        int at = row * rows.wordsPerRow + firstWord;
        for (int i = 0; i < wordKinds.length; i++) {
            rows.words[at + i] = wordKinds[i] == SUM ? in.readVarLong() : in.readLong();
        }
        for (int i = 0; i < refTypes.length; i++) {
            rows.refs[refIndex(rows, row, i)] = in.readBoolean() ? refTypes[i].read(in) : null;
        }
    }

    private Aggregates word(String name, byte kind) {
        wordNames.add(name);
        wordKinds = Arrays.copyOf(wordKinds, wordNames.size());
        wordKinds[wordKinds.length - 1] = kind;
        return this;
    }

    private int refIndex(Rows rows, int row, int column) {
        return row * rows.refsPerRow + firstRef + column;
    }

    private void mergeWords(Rows into, int row, Rows from, int fromRow) {
        long[] words = into.words;
        int at = row * into.wordsPerRow + firstWord;
        int fromAt = fromRow * from.wordsPerRow + firstWord;
        for (int i = 0; i < wordKinds.length; i++) {
            long other = from.words[fromAt + i];
            words[at + i] = switch (wordKinds[i]) {
                case SUM -> Words.add(words[at + i], other);
                case DOUBLE_SUM -> Words.addDouble(words[at + i], Double.longBitsToDouble(other));
                default -> Words.mergeExtremes(words[at + i], other);
            };
        }
    }
}
