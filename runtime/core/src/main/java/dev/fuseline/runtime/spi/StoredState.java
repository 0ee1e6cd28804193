package dev.fuseline.runtime.spi;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;

/**
 * One named part of an operator's state, as a sequence of entries that all follow one schema. An engine calls it on
 * the task's thread, between batches.
 */
public interface StoredState {
    /** Decides which subtask gets an entry back. */
    enum Scope {
        /** The one that owns the entry's key group. */
        KEYED,
        /** The one that wrote it; another parallelism is refused. */
        SUBTASK,
        /** Every subtask gets the entries of one: its own if there are such, else the first subtask's. */
        BROADCAST,
        /** Any one subtask; entries that one subtask wrote stay together and in order. */
        MOVABLE
    }

    /** Takes the entries of a snapshot. */
    interface Entries {
        /** Counts one more entry and gives the writer for it. Outside {@link Scope#KEYED} the key group is 0. */
        ByteWriter next(int keyGroup);
    }

    String operator();

    /** Unique within the operator. */
    String name();

    Scope scope();

    /** The schema of one entry. */
    Schema schema();

    /** Writes every entry. Key groups come in any order. */
    void snapshot(Entries entries);

    /** Announces about how many entries will be restored, so that a table grows once. Optional for an engine. */
    default void expect(long entries) {}

    /** Reads one entry, already in the current schema. Comes before {@link FusedTask#open}. */
    void restoreEntry(ByteReader in);
}
