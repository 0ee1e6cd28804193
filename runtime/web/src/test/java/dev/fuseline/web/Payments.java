package dev.fuseline.web;

import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Metrics;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Sum;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.runtime.Job;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** An endless job with something for every figure: late records, a window, a hot key and a slow operator. */
@Pipeline
class Payments {
    private static final long START = 1_800_000_000_000L;

    record Payment(long card, int shop, long cents, long time) {}

    record Scored(long card, boolean suspicious) {}

    record Takings(int shop, long cents) {}

    static final class Position {
        long next;
    }

    @Source
    @Parallelism(1)
    @EventTime(value = "time", maxDelay = "5s", late = EventTime.Late.DROP)
    boolean payments(Consumer<Payment> out, @State Position position) {
        long n = position.next++;
        long card = n % 3 == 0 ? n % 50_000 : 7;
        out.accept(new Payment(card, (int) (n % 97), n % 900, START + n - (n % 20_000 == 19_999 ? 10_000 : 0)));
        return true;
    }

    @Transform
    @Parallelism(1)
    boolean settled(Payment payment, Metrics metrics) {
        metrics.gauge("threshold").set(12.5);
        return payment.cents() > 12;
    }

    @Transform
    @KeyBy("card")
    Scored score(Payment payment, Metrics metrics) {
        if (payment.time() % 100 == 0) {
            metrics.counter("model calls").increment();
            LockSupport.parkNanos(1_000_000);
        }
        return new Scored(payment.card(), payment.cents() == 899);
    }

    @Transform
    boolean suspicious(Scored scored) {
        return scored.suspicious();
    }

    @Sink
    void alerts(Scored scored) {}

    @Transform(from = "settled")
    @KeyBy("shop")
    @Window(size = "1m")
    Takings takings(@Key int shop, @Sum("cents") long cents) {
        return new Takings(shop, cents);
    }

    @Sink
    @Parallelism(1)
    void ledger(Takings takings) {}

    static Job job() {
        return PaymentsJob.of(Payments::new).parallelism(3).notices(notice -> {});
    }
}
