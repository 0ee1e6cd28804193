package dev.fuseline.runtime.sink;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.StoredState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sink's stored state. A driver's holds its own writer's account; a plan's collects those of all earlier writers. */
final class Ledger implements StoredState {
    /** What a writer has prepared for a checkpoint, and not yet committed. */
    static final class Prepared {
        final long checkpoint;
        final byte[] bytes;

        Prepared(long checkpoint, byte[] bytes) {
            this.checkpoint = checkpoint;
            this.bytes = bytes;
        }
    }

    /** One writer's entry. */
    static final class Account {
        final int subtask;
        final ArrayDeque<Prepared> pending = new ArrayDeque<>();
        byte @Nullable [] state;

        Account(int subtask) {
            this.subtask = subtask;
        }
    }

    final List<Account> accounts = new ArrayList<>();
    private final String operator;

    Ledger(String operator) {
        this.operator = operator;
    }

    @Override
    public String operator() {
        return operator;
    }

    @Override
    public String name() {
        return SinkPlan.STATE_NAME;
    }

    @Override
    public Scope scope() {
        return Scope.MOVABLE;
    }

    @Override
    public Schema schema() {
        return Schema.strictRecord(
                "Writer",
                Schema.field("subtask", Schema.VAR_INT),
                Schema.field("state", Schema.nullable(Schema.BYTES)),
                Schema.field("pending", Schema.list(Schema.BYTES)));
    }

    @Override
    public void snapshot(Entries entries) {
        for (Account account : accounts) {
            // A writer that holds nothing leaves no entry, so its sink can be renamed or removed.
            if (account.state == null && account.pending.isEmpty()) {
                continue;
            }
            ByteWriter out = entries.next(0);
            out.writeVarInt(account.subtask);
            out.writeBoolean(account.state != null);
            if (account.state != null) {
                out.writeByteArray(account.state);
            }
            out.writeVarInt(account.pending.size());
            for (Prepared prepared : account.pending) {
                out.writeByteArray(prepared.bytes);
            }
        }
    }

    @Override
    public void restoreEntry(ByteReader in) {
        Account account = new Account(in.readVarInt());
        account.state = in.readBoolean() ? in.readByteArray() : null;
        for (int left = in.readCount(); left > 0; left--) {
            account.pending.add(new Prepared(0, in.readByteArray()));
        }
        int place = accounts.size();
        while (place > 0 && accounts.get(place - 1).subtask > account.subtask) {
            place--;
        }
        accounts.add(place, account);
    }
}
