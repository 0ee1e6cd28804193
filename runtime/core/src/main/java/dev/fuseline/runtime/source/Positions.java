package dev.fuseline.runtime.source;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.StoredState;
import java.util.ArrayList;
import java.util.List;

/** A source's stored state. A driver's holds its own share; a plan's collects those of all earlier subtasks. */
final class Positions implements StoredState {
    final List<Share> shares = new ArrayList<>();

    private final String operator;
    private final List<String> gates;

    Positions(String operator, List<String> gates) {
        this.operator = operator;
        this.gates = gates;
    }

    @Override
    public String operator() {
        return operator;
    }

    @Override
    public String name() {
        return SourcePlan.STATE_NAME;
    }

    @Override
    public Scope scope() {
        return Scope.MOVABLE;
    }

    @Override
    public Schema schema() {
        return Share.schema();
    }

    @Override
    public void snapshot(Entries entries) {
        for (Share share : shares) {
            share.write(entries.next(0));
        }
    }

    @Override
    public void restoreEntry(ByteReader in) {
        Share share = Share.read(in, gates);
        int place = shares.size();
        while (place > 0 && shares.get(place - 1).subtask > share.subtask) {
            place--;
        }
        shares.add(place, share);
    }
}
