package dev.fuseline.examples.clicks;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.SideTable;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.TimeWindow;
import dev.fuseline.Top;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.io.Rejected;
import dev.fuseline.jdbc.Jdbc;
import dev.fuseline.kafka.Kafka;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The three most viewed pages of each minute, from JSON clicks in Kafka to a table in PostgreSQL. */
@Pipeline
public record TopPages(
        @Param(help = "the brokers, as host:port") String kafka,
        @Param(help = "the JDBC URL", secret = true) String jdbcUrl) {

    public record Click(String id, Instant time, String path) {}

    public record Page(String path, String title) {}

    public record Views(String title, long views) {}

    public record Rank(Instant minute, int rank, String title, long views) {}

    public static final class Seen {
        boolean before;
    }

    @SideTable("path")
    Input<Page> pages() {
        return Jdbc.read(jdbcUrl, "SELECT path, title FROM pages");
    }

    @Source
    @EventTime(value = "time", maxDelay = "5s", maxAhead = "1m", idleAfter = "10s")
    Input<Click> clicks() {
        return Kafka.read(kafka, "clicks");
    }

    @Transform
    @KeyBy("id")
    boolean distinct(Click click, @State(ttl = "10m") Seen seen) {
        boolean first = !seen.before;
        seen.before = true;
        return first;
    }

    @Transform
    @KeyBy("path")
    @Window(size = "1m")
    Views views(@Key String path, @Count long views, Map<String, Page> pages) {
        Page page = pages.get(path);
        return new Views(page == null ? path : page.title(), views);
    }

    @Transform
    @Window(size = "1m")
    void ranks(TimeWindow minute, @Top(by = "views", n = 3) List<Views> top, Consumer<Rank> out) {
        for (int i = 0; i < top.size(); i++) {
            out.accept(new Rank(
                    minute.startTime(), i + 1, top.get(i).title(), top.get(i).views()));
        }
    }

    @Sink
    Output<Rank> save() {
        return Jdbc.upsert(jdbcUrl, "top_pages", "minute", "rank");
    }

    @Sink(from = "clicks.rejected")
    Output<Rejected> deadLetters() {
        return Kafka.write(kafka, "clicks-dead");
    }

    @Sink(from = "clicks.late")
    Output<Click> tooLate() {
        return Kafka.write(kafka, "clicks-late");
    }
}
