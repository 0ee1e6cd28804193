package dev.fuseline.benchmarks.files;

import dev.fuseline.benchmarks.harness.Generator;
import dev.fuseline.benchmarks.harness.Trial;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** A web server's log of eight fields, with a file for each subtask, since Flink's readers cannot split one. */
final class RequestLog {
    private static final List<String> COLUMNS =
            List.of("time", "user", "page", "country", "status", "millis", "price", "agent");

    private static final Instant START = Instant.parse("2024-03-04T00:00:00Z");
    private static final int PAGES = 500;
    private static final int MILLIS_APART = 4;
    private static final List<String> COUNTRIES = List.of("US", "DE", "IN", "BR", "JP", "NG", "FR", "GB");
    private static final List<String> AGENTS =
            List.of("Firefox/124.0", "Chrome/123.0.6312", "Safari/17.4 (KHTML, like Gecko)", "curl/8.6.0");

    private RequestLog() {}

    /** The folder of the trial's log, which the first call writes. */
    static Path of(Trial trial, LogFormat format) throws IOException {
        Path folder = trial.scratch().resolve(format.name());
        if (!Files.exists(folder)) {
            write(trial, format, Files.createDirectory(folder));
        }
        return folder;
    }

    private static void write(Trial trial, LogFormat format, Path folder) throws IOException {
        for (int file = 0; file < trial.parallelism(); file++) {
            try (BufferedWriter out = Files.newBufferedWriter(folder.resolve("server-" + file))) {
                if (format == LogFormat.CSV) {
                    out.write(String.join(",", COLUMNS) + "\n");
                }
                for (long index = file; index < trial.records(); index += trial.parallelism()) {
                    out.write(row(index, format));
                }
            }
        }
    }

    private static String row(long index, LogFormat format) {
        long bits = Generator.random(index);
        Instant time = START.plusMillis(index * MILLIS_APART);
        int user = Generator.below(Generator.random(bits), 10_000_000);
        String page = "/products/" + Generator.below(bits, PAGES);
        String country = COUNTRIES.get((int) (bits >>> 32) & 7);
        int status = (bits >>> 35) % 50 == 0 ? 500 : 200;
        long millis = (bits >>> 40) % 2000;
        String price = user % 300 + "." + (10 + user % 89);
        String agent = AGENTS.get((int) (bits >>> 60) & 3);
        if (format == LogFormat.CSV) {
            return time + "," + user + "," + page + "," + country + "," + status + "," + millis + "," + price + ","
                    + (agent.contains(",") ? '"' + agent + '"' : agent) + "\n";
        }
        return "{\"time\":\"" + time + "\",\"user\":" + user + ",\"page\":\"" + page + "\",\"country\":\"" + country
                + "\",\"status\":" + status + ",\"millis\":" + millis + ",\"price\":" + price + ",\"agent\":\"" + agent
                + "\"}\n";
    }
}
