package dev.fuseline.runtime.checkpoint;

import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.CodecException;
import dev.fuseline.runtime.codec.SchemaMigration;
import dev.fuseline.runtime.spi.KeyGroups;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.StoredState.Scope;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Gives stored state back to the subtasks of a job, whatever its parallelism and chains are now. State is matched by
 * operator and name. Once made, a restore may be used by several threads.
 */
public final class Restore {
    /** A state that the job has now, and the parallelism of its operator. */
    public record Claim(StoredState state, int parallelism) {}

    private final Map<String, List<StateCopy>> stored = new LinkedHashMap<>();
    private final Set<String> dropped = new LinkedHashSet<>();

    /**
     * Prepares to restore {@code copies}.
     *
     * @param drop operators, or states as {@code operator.name}, whose copies are to be left out
     */
    public Restore(List<StateCopy> copies, Collection<String> drop) {
        for (StateCopy copy : copies) {
            if (drop.contains(copy.operator()) || drop.contains(copy.fullName())) {
                dropped.add(copy.fullName());
            } else if (copy.entries() > 0) {
                stored.putIfAbsent(copy.fullName(), new ArrayList<>());
                copiesOf(copy.fullName()).add(copy);
            }
        }
    }

    /** The states that are left out, as {@code operator.name}. */
    public Set<String> dropped() {
        return dropped;
    }

    /**
     * Checks that every stored entry will reach one of the job's states and be read as it was meant.
     *
     * @param what names the checkpoint, for the message
     * @throws JobRefusedException with every difference, if not
     */
    public void check(Collection<Claim> claims, String what) {
        Map<String, Claim> claimed = new LinkedHashMap<>();
        for (Claim claim : claims) {
            claimed.put(fullName(claim.state()), claim);
        }
        StringBuilder problems = new StringBuilder();
        List<String> names = new ArrayList<>();
        for (String name : stored.keySet()) {
            Claim claim = claimed.get(name);
            List<String> found = claim == null ? List.of(unclaimed(name, claimed.keySet())) : differences(claim);
            for (String problem : found) {
                problems.append("\n  ").append(name).append(": ").append(problem);
            }
            if (!found.isEmpty()) {
                names.add(name);
            }
        }
        if (!names.isEmpty()) {
            throw new JobRefusedException("The job cannot resume from " + what + " without losing state:" + problems
                    + "\nUndo the change, or discard that state with --drop-state " + String.join(",", names));
        }
    }

    /** Feeds a state the entries that belong to its subtask. Call this on the thread of its task, after a check. */
    public void into(StoredState state, int subtask, int parallelism) {
        List<StateCopy> copies = new ArrayList<>();
        long expected = 0;
        List<StateCopy> all = copiesOf(fullName(state));
        for (StateCopy copy : all) {
            double share = share(copy, all, subtask, parallelism);
            if (share > 0) {
                copies.add(copy);
                expected += (long) Math.ceil(share * (double) copy.entries());
            }
        }
        if (!copies.isEmpty()) {
            state.expect(expected);
        }
        for (StateCopy copy : copies) {
            feed(copy, state, subtask, parallelism);
        }
    }

    /** Feeds a state the entries of all the subtasks that its operator had, as the plan of a connector wants. */
    public void intoWhole(StoredState state) {
        for (StateCopy copy : copiesOf(fullName(state))) {
            feed(copy, state, 0, 1);
        }
    }

    private List<StateCopy> copiesOf(String fullName) {
        return stored.getOrDefault(fullName, List.of());
    }

    private String unclaimed(String name, Set<String> claimed) {
        long entries = 0;
        for (StateCopy copy : copiesOf(name)) {
            entries += copy.entries();
        }
        List<String> empty = new ArrayList<>(claimed);
        empty.removeAll(stored.keySet());
        return "nothing in the pipeline claims its " + entries + (entries == 1 ? " entry" : " entries")
                + (empty.isEmpty() ? "" : " (these would start empty: " + String.join(", ", empty) + ")");
    }

    private List<String> differences(Claim claim) {
        StoredState state = claim.state();
        StateCopy copy = copiesOf(fullName(state)).get(0);
        if (copy.scope() != state.scope()) {
            return List.of("it was " + words(copy.scope()) + " state and is now " + words(state.scope()) + " state");
        }
        if (state.scope() == Scope.SUBTASK && copy.parallelism() != claim.parallelism()) {
            return List.of("per-subtask state cannot be shared out anew: it was written at parallelism "
                    + copy.parallelism() + ", and the operator now has " + claim.parallelism());
        }
        return SchemaMigration.between(copy.schema(), state.schema()).problems();
    }

    /** About what part of a copy's entries go to a subtask; 0 only if none do. */
    private static double share(StateCopy copy, List<StateCopy> all, int subtask, int parallelism) {
        return switch (copy.scope()) {
            case KEYED -> {
                int from = firstGroup(copy.subtask(), copy.parallelism());
                int to = firstGroup(copy.subtask() + 1, copy.parallelism());
                int common = Math.min(to, firstGroup(subtask + 1, parallelism))
                        - Math.max(from, firstGroup(subtask, parallelism));
                yield common <= 0 ? 0 : (double) common / (to - from);
            }
            case SUBTASK, MOVABLE -> copy.subtask() % parallelism == subtask ? 1 : 0;
            case BROADCAST -> copy.subtask() == broadcastDonor(all, subtask) ? 1 : 0;
        };
    }

    private static int firstGroup(int subtask, int parallelism) {
        return (subtask * KeyGroups.COUNT + parallelism - 1) / parallelism;
    }

    private static int broadcastDonor(List<StateCopy> all, int subtask) {
        int first = Integer.MAX_VALUE;
        for (StateCopy copy : all) {
            if (copy.subtask() == subtask) {
                return subtask;
            }
            first = Math.min(first, copy.subtask());
        }
        return first;
    }

    private static void feed(StateCopy copy, StoredState state, int subtask, int parallelism) {
        SchemaMigration migration = SchemaMigration.between(copy.schema(), state.schema());
        boolean keyed = copy.scope() == Scope.KEYED;
        boolean unchanged = migration.isIdentity();
        ByteWriter converted = new ByteWriter();
        for (StateCopy.Block block : copy.blocks()) {
            ByteReader in = new ByteReader(block.bytes());
            for (int left = block.entries(); left > 0; left--) {
                if (keyed && KeyGroups.owner(in.readUnsignedShort(), parallelism) != subtask) {
                    copy.schema().skip(in);
                } else if (unchanged) {
                    state.restoreEntry(in);
                } else {
                    converted.reset();
                    migration.convert(in, converted);
                    state.restoreEntry(new ByteReader(converted.toByteArray()));
                }
            }
            if (in.hasMore()) {
                throw new CodecException("The stored state " + copy.fullName() + " was not read as it was written: "
                        + in.remaining() + " bytes are left over");
            }
        }
    }

    private static String fullName(StoredState state) {
        return state.operator() + "." + state.name();
    }

    static String words(Scope scope) {
        return scope == Scope.SUBTASK ? "per-subtask" : scope.name().toLowerCase(Locale.ROOT);
    }
}
