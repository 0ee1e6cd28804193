package dev.fuseline.runtime.exchange;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.plan.Partitioner;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ExchangeTest {
    /** Notes all that an inbox delivers. */
    private static class Notes implements Inbox.Receiver {
        final List<String> seen = new ArrayList<>();

        @Override
        public void onBatch(int edge, Batch batch) {
            seen.add("row " + batch.words[0]);
        }

        @Override
        public void onWatermark(long watermark) {
            seen.add("watermark " + watermark);
        }

        @Override
        public void onBarrier(Barrier barrier) {
            seen.add("barrier " + barrier.checkpoint());
        }

        @Override
        public void onEnd() {
            seen.add("end");
        }
    }

    private final Signal here = new Signal(Thread.currentThread());
    private final Inbox inbox = new Inbox();

    @Test
    void whatFollowsABarrierWaitsUntilEveryChannelHasDeliveredIt() throws Exception {
        ChannelRoute early = connect(4, false, here);
        ChannelRoute late = connect(4, false, here);
        early.sendBarrier(new Barrier(1, false));
        send(early, 1, Long.MIN_VALUE);
        send(late, 2, Long.MIN_VALUE);
        assertEquals(List.of("row 2"), deliverAll());

        late.sendBarrier(new Barrier(1, false));
        assertEquals(List.of("barrier 1", "row 1"), deliverAll());
    }

    @Test
    void aFullChannelStillTakesItsEndAndABarrier() throws Exception {
        ChannelRoute route = connect(1, false, here);
        send(route, 1, Long.MIN_VALUE);
        route.sendEnd();
        route.sendBarrier(new Barrier(1, true));

        assertEquals(List.of("row 1", "end", "barrier 1"), deliverAll());
    }

    @Test
    void theWatermarkIsTheLeastOfTheTimedChannelsThatHaveNotEnded() throws Exception {
        ChannelRoute ahead = connect(4, true, here);
        ChannelRoute behind = connect(4, true, here);
        connect(4, false, here);
        send(ahead, 1, 50);
        assertEquals(List.of("row 1"), deliverAll());

        send(behind, 2, 20);
        behind.sendEnd();
        assertEquals(List.of("row 2", "watermark 20", "watermark 50"), deliverAll());
    }

    @Test
    void aSteadyStreamReusesItsBatches() throws Exception {
        ChannelRoute route = connect(2, false, here);
        Batch first = send(route, 1, Long.MIN_VALUE);
        deliverAll();

        assertSame(first, route.obtain(0));
        assertEquals(0, first.size);
    }

    /** Both sides sleep at nearly every batch. A lost wake-up hangs the test, and a stale read breaks the order. */
    @Test
    void twoThreadsThatKeepWaitingForEachOtherLoseNothing() throws Exception {
        int count = 20_000;
        CompletableFuture<ChannelRoute> route = new CompletableFuture<>();
        Thread sender = new Thread(() -> {
            for (int row = 0; row < count; row++) {
                send(route.join(), row, Long.MIN_VALUE);
            }
        });
        route.complete(connect(1, false, new Signal(sender)));
        sender.start();

        Notes notes = new Notes();
        while (notes.seen.size() < count) {
            here.clear();
            if (!inbox.deliverNext(notes)) {
                here.await(Signal.FOREVER);
            }
        }
        sender.join();
        assertEquals(IntStream.range(0, count).mapToObj(row -> "row " + row).toList(), notes.seen);
    }

    @Test
    void thePaceGrowsWhileWorkIsQuickAndShrinksOnlyIfItStaysSlow() {
        Pace pace = new Pace(4096);
        for (int go = 0; go < 5; go++) {
            pace.adjust(pace.size(), 1000);
        }
        assertEquals(4096, pace.size());

        assertFalse(pace.adjust(4096, 4_096_000_000L));
        assertTrue(pace.adjust(4096, 4_096_000_000L));
        assertEquals(20, pace.size());
    }

    @Test
    void batchesShrinkIfTheirWatermarksFireSlowWork() throws Exception {
        ChannelRoute route = connect(4, true, here);
        Notes slow = new Notes() {
            @Override
            public void onWatermark(long watermark) {
                new Signal(Thread.currentThread()).await(50_000_000);
            }
        };
        for (int time = 1; time <= 2; time++) {
            send(route, time, time);
            assertTrue(inbox.deliverNext(slow));
        }

        assertEquals(1, route.obtain(0).capacity);
    }

    private ChannelRoute connect(int depth, boolean timed, Signal sender) {
        Channel channel = new Channel(depth, 16, sender, here);
        inbox.add(channel, 0, timed, "sender");
        return new ChannelRoute(Partitioner.FORWARD, new Channel[] {channel}, 1, 0, Memory.UNLIMITED);
    }

    private static Batch send(ChannelRoute route, long row, long watermark) {
        Batch batch = route.obtain(0);
        batch.words[batch.addRow()] = row;
        batch.watermark = watermark;
        route.send(0, batch);
        return batch;
    }

    private List<String> deliverAll() throws Exception {
        Notes notes = new Notes();
        boolean more = true;
        while (more) {
            more = inbox.deliverNext(notes);
        }
        return notes.seen;
    }
}
