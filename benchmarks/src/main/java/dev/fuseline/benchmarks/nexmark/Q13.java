package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Pipeline;
import dev.fuseline.SideTable;
import dev.fuseline.Sink;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Bid;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;

/** Bounded side input join: every bid, with a label from a table of 10,000 rows in a file. */
@Pipeline
class Q13 extends BidQuery {
    private static final int ROWS = 10_000;

    record Label(long key, String value) {}

    public record Labelled(long auction, long bidder, long price, long time, String label) {
        static Labelled of(Bid bid, String label) {
            return new Labelled(bid.auction(), bid.bidder(), bid.price(), bid.time(), label);
        }

        void addTo(Checksum checksum) {
            checksum.add(auction + time, bidder, price + label.hashCode());
        }
    }

    private final Path table;

    Q13(long records, Path table) {
        super(records);
        this.table = table;
    }

    @SideTable("key")
    Input<Label> labels() {
        return Csv.read(table);
    }

    @Transform(from = "bids")
    Labelled labelled(Bid bid, Map<Long, Label> labels) {
        return Labelled.of(
                bid, Objects.requireNonNull(labels.get(bid.auction() % ROWS)).value());
    }

    @Sink
    void fold(Labelled bid) {
        bid.addTo(results);
    }

    static void onFuseline(Trial trial) throws Exception {
        Path table = table(trial);
        FuselineJob.prepare(Q13Job.of(() -> new Q13(trial.records(), table)), trial)
                .run();
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(FlinkEvents.bids(job).map(new Labelling(table(trial).toString())), (sum, bid) -> bid.addTo(sum));
    }

    private static Path table(Trial trial) throws Exception {
        return trial.shared(Path.class, () -> {
            Stream<String> rows = IntStream.range(0, ROWS).mapToObj(key -> key + ",label " + key);
            return Files.write(
                    trial.scratch().resolve("labels.csv"),
                    Stream.concat(Stream.of("key,value"), rows).toList());
        });
    }

    private static final class Labelling extends RichMapFunction<Bid, Labelled> {
        private static final long serialVersionUID = 1;

        private final String table;
        private final HashMap<Long, String> labels = new HashMap<>();

        Labelling(String table) {
            this.table = table;
        }

        @Override
        public void open(OpenContext context) throws IOException {
            try (Stream<String> lines = Files.lines(Path.of(table))) {
                lines.skip(1)
                        .map(line -> line.split(","))
                        .forEach(cells -> labels.put(Long.valueOf(cells[0]), cells[1]));
            }
        }

        @Override
        public Labelled map(Bid bid) {
            return Labelled.of(bid, Objects.requireNonNull(labels.get(bid.auction() % ROWS)));
        }
    }
}
