package dev.fuseline.runtime.source;

import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one subtask's new sequences, on a thread of its own. A sequence's name decides its subtask, so the subtasks
 * need not agree on when they see it.
 */
final class Discovery implements Runnable {
    private final Input<Object> input;
    private final InputContext context;
    private final int readers;
    private final long intervalMillis;
    private final Thread thread;
    private final Set<String> known = new HashSet<>(); // the discovery thread's
    private final Map<String, Split> unchecked; // the discovery thread's

    // The splits of one look arrive together, so that no checkpoint holds only some of a sequence's.
    private final Queue<List<Split>> found = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    Discovery(Input<Object> input, InputContext context, Duration interval, int readers, Assignment assigned) {
        this.input = input;
        this.context = context;
        this.readers = readers;
        intervalMillis = Math.max(1, interval.toMillis());
        for (String sequence : assigned.known) {
            if (isMine(sequence)) {
                known.add(sequence);
            }
        }
        unchecked = new HashMap<>(assigned.finished);
        thread = new Thread(this, "fuseline-discover " + context.operator());
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** The splits of some new sequences, or null. */
    @Nullable
    List<Split> poll() {
        Throwable thrown = failure;
        if (thrown != null) {
            throw SourcePlan.failure(context.operator(), thrown);
        }
        return found.poll();
    }

    void close() throws InterruptedException {
        closed = true;
        thread.interrupt();
        thread.join(1000);
    }

    @Override
    public void run() {
        try {
            while (!closed) {
                Thread.sleep(intervalMillis);
                look();
            }
        } catch (Throwable e) {
            if (!closed) {
                failure = e;
                context.wake();
            }
        }
    }

    private void look() throws Exception {
        List<Split> fresh = new ArrayList<>();
        for (Split split : SourcePlan.checked(input.discover(context), input, context)) {
            // A finished sequence that was missing at the launch may come back as something else.
            Split finished = unchecked.remove(split.sequence());
            if (finished != null && isMine(split.sequence())) {
                input.checkResume(finished, context);
            }
            if (isMine(split.sequence()) && !known.contains(split.sequence())) {
                fresh.add(input.foundLater(split));
            }
        }
        for (Split split : fresh) {
            known.add(split.sequence());
        }
        if (!fresh.isEmpty()) {
            found.add(fresh);
            context.wake();
        }
    }

    private boolean isMine(String sequence) {
        return Assignment.finder(sequence, readers) == context.subtask();
    }
}
