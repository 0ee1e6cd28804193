package dev.fuseline.benchmarks.checkpoints;

import dev.fuseline.benchmarks.core.Payments;
import dev.fuseline.benchmarks.core.Payments.Payment;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Meter;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * What the engines share in the stored keys workload. A first job pays once into every account, idles and is
 * checkpointed. A second resumes from that and pays into a sample of the accounts, whose totals prove the restore.
 *
 * <p>It is static because Flink serializes the functions that call it.
 */
final class StoredKeys {
    static final Measure CHECKPOINT = new Measure("checkpoint", "ms", false);
    static final Measure RESTORE = new Measure("restore", "ms", false);

    private static final int PAYMENTS_PER_POLL = 256;
    private static final int SAMPLE_EVERY = 1000;
    private static final LongAdder filled = new LongAdder();
    private static volatile long lastResultAt;

    /** One source subtask's payments. */
    static final class Feed {
        private final long accounts;
        private final boolean resumed;
        private long next;

        Feed(long accounts, boolean resumed) {
            this.accounts = accounts;
            this.resumed = resumed;
        }

        /** Returns whether more may follow. The first job never ends by itself. */
        boolean poll(Consumer<Payment> out) {
            if (next >= accounts && !resumed) {
                LockSupport.parkNanos(1_000_000);
            }
            for (int i = 0; i < PAYMENTS_PER_POLL && next < accounts; i++) {
                out.accept(Payments.to(next));
                next += resumed ? SAMPLE_EVERY : 1;
            }
            return next < accounts || !resumed;
        }
    }

    private StoredKeys() {}

    static void take(long account, long total, boolean resumed) {
        if (resumed) {
            Checksum checksum = new Checksum();
            checksum.add(account, total);
            Meter.add(checksum);
            lastResultAt = System.nanoTime();
        } else {
            filled.increment();
        }
    }

    /** Waits until the first job holds every account, then collects the garbage of filling them. */
    static void awaitFilled(long accounts, BooleanSupplier jobEnded) throws InterruptedException {
        while (filled.sum() < accounts) {
            if (jobEnded.getAsBoolean()) {
                throw new IllegalStateException("The job ended after " + filled + " accounts");
            }
            Thread.sleep(10);
        }
        filled.reset();
        System.gc();
    }

    static void reportRestore(long startedAt) {
        Meter.figure(RESTORE, (lastResultAt - startedAt) / 1e6);
    }
}
