package dev.fuseline.runtime.source;

import dev.fuseline.io.Split;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Shares a source out among its subtasks. It depends on nothing but its arguments, so subtasks in different JVMs reach
 * the same result without talking to each other.
 */
final class Assignment {
    private static final int MANY_SPLITS_EACH = 4;

    final Share[] shares;

    /** Every sequence that some subtask has. */
    final Set<String> known = new HashSet<>();

    /** Where each sequence that had ended by the checkpoint stood. */
    final Map<String, Split> finished = new HashMap<>();

    private final List<Share> stored;
    private final List<String> gates;
    private final boolean storedAllEnded;

    Assignment(List<Share> stored, int parallelism, List<String> gates) {
        this.stored = stored;
        this.gates = gates;
        shares = new Share[parallelism];
        boolean allEnded = !stored.isEmpty();
        for (Share old : stored) {
            allEnded &= old.ended;
        }
        storedAllEnded = allEnded;
        for (int subtask = 0; subtask < parallelism; subtask++) {
            shares[subtask] = new Share(subtask, parallelism, gates);
            shares[subtask].ended = allEnded;
            for (int gate = 0; gate < gates.size(); gate++) {
                shares[subtask].watermarks[gate] = promised(gate);
            }
        }
    }

    /** The subtask that takes a sequence found after the first launch. */
    static int finder(String sequence, int readers) {
        return Math.floorMod(sequence.hashCode(), readers);
    }

    /** Gives each subtask of a polled or iterable source its one sequence. */
    void oneEach(String operator) {
        for (Share share : shares) {
            if (sameParallelism() && stored.get(share.subtask).sequences.size() == 1) {
                Share old = stored.get(share.subtask);
                share.sequences.add(old.sequences.get(0).copy());
                share.ended = old.ended;
            } else {
                String name = shares.length == 1 ? operator : operator + "[" + share.subtask + "]";
                share.sequences.add(new Sequence(Split.of(name), gates.size()));
            }
        }
    }

    /** Shares out a connector's splits: those of the checkpoint, and those of {@code listed} that are new. */
    void splits(List<Split> listed, boolean ordered) {
        List<Sequence> all = new ArrayList<>();
        for (Share old : stored) {
            for (Sequence sequence : old.sequences) {
                all.add(sequence.copy());
                if (sequence.ended) {
                    finished.put(sequence.name(), sequence.position);
                }
                known.add(sequence.name());
            }
        }
        int firstNew = all.size();
        for (Split split : listed) {
            if (!storedAllEnded && !known.contains(split.sequence())) {
                all.add(new Sequence(split, gates.size()));
            }
        }
        for (Sequence sequence : all) {
            known.add(sequence.name());
        }
        if (sameParallelism()) {
            keepOwners(all, firstNew);
        } else {
            spread(all, ordered);
        }
    }

    private boolean sameParallelism() {
        return stored.size() == shares.length;
    }

    /** The job's watermark at the checkpoint, behind which nothing may be emitted any more. */
    private long promised(int gate) {
        long least = Long.MAX_VALUE;
        for (Share old : stored) {
            if (!old.ended) {
                least = Math.min(least, old.watermarks[gate]);
            }
        }
        return least == Long.MAX_VALUE ? Sequence.NO_TIME : least;
    }

    // An engine may restart one subtask while the others run on, so nothing moves unless the parallelism changes.
    private void keepOwners(List<Sequence> all, int firstNew) {
        int next = 0;
        int readers = stored.get(0).readers;
        for (Share old : stored) {
            shares[old.subtask].readers = readers;
            shares[old.subtask].sequences.addAll(all.subList(next, next + old.sequences.size()));
            next += old.sequences.size();
        }
        for (Sequence found : all.subList(firstNew, all.size())) {
            shares[finder(found.name(), readers)].sequences.add(found);
        }
    }

    private void spread(List<Sequence> all, boolean ordered) {
        List<Sequence> open = new ArrayList<>();
        for (Sequence sequence : all) {
            (sequence.ended ? shares[0].sequences : open).add(sequence);
        }
        if (open.size() <= shares.length) {
            for (int i = 0; i < open.size(); i++) {
                shares[i].sequences.add(open.get(i));
            }
        } else if (!ordered && open.size() >= MANY_SPLITS_EACH * shares.length && evenlySized(open)) {
            inRuns(open);
        } else {
            largestFirst(open);
        }
        // A subtask without a sequence has no watermark, and would hold the job's back while it waited for one.
        for (Share share : shares) {
            share.readers = ordered ? Math.max(1, Math.min(shares.length, open.size())) : shares.length;
        }
    }

    private boolean evenlySized(List<Sequence> open) {
        double largest = 0;
        for (Sequence sequence : open) {
            largest = Math.max(largest, weight(sequence));
        }
        return largest * MANY_SPLITS_EACH <= total(open) / shares.length;
    }

    /** Neighbours stay together, so each subtask reads straight through its part. */
    private void inRuns(List<Sequence> open) {
        double each = total(open) / shares.length;
        double before = 0;
        for (Sequence sequence : open) {
            int subtask = (int) ((before + weight(sequence) / 2) / each);
            shares[Math.min(subtask, shares.length - 1)].sequences.add(sequence);
            before += weight(sequence);
        }
    }

    private void largestFirst(List<Sequence> open) {
        for (int i = 0; i < open.size(); i++) {
            open.get(i).index = i;
        }
        List<Sequence> bySize = new ArrayList<>(open);
        bySize.sort(new Comparator<Sequence>() {
            @Override
            public int compare(Sequence one, Sequence other) {
                return Double.compare(weight(other), weight(one));
            }
        });
        double[] load = new double[shares.length];
        int[] owners = new int[open.size()];
        for (Sequence sequence : bySize) {
            int lightest = 0;
            for (int subtask = 1; subtask < load.length; subtask++) {
                lightest = load[subtask] < load[lightest] ? subtask : lightest;
            }
            load[lightest] += weight(sequence);
            owners[sequence.index] = lightest;
        }
        for (Sequence sequence : open) {
            shares[owners[sequence.index]].sequences.add(sequence);
        }
    }

    private static double total(List<Sequence> sequences) {
        double total = 0;
        for (Sequence sequence : sequences) {
            total += weight(sequence);
        }
        return total;
    }

    private static double weight(Sequence sequence) {
        Split split = sequence.position;
        return split.end() == Split.NO_END ? 1 : Math.max(1, (double) split.end() - split.offset());
    }
}
