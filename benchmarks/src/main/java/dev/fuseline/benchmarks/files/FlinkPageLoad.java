package dev.fuseline.benchmarks.files;

import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.StreamFormat;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.core.fs.Path;
import org.apache.flink.formats.csv.CsvReaderFormat;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectReader;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.dataformat.csv.CsvSchema;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;
import org.apache.flink.util.jackson.JacksonMapperFactory;

/** {@link PageLoad} on Flink's file source, formats and file sink. */
public final class FlinkPageLoad {
    private FlinkPageLoad() {}

    /** A row of the log, as a POJO for Flink's Jackson. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    public static final class Request {
        public Instant time = Instant.EPOCH;
        public long user;
        public String page = "";
        public String country = "";
        public int status;
        public int millis;
        public double price;
    }

    /** Takes the format, the input folder, the output folder and the parallelism. */
    public static void main(String[] args) throws Exception {
        Trial trial = new Trial(0, Integer.parseInt(args[3]));
        try {
            FlinkJob job = new FlinkJob(trial);
            read(job.environment(), LogFormat.valueOf(args[0]), new Path(args[1]))
                    .assignTimestampsAndWatermarks(
                            WatermarkStrategy.<Request>forBoundedOutOfOrderness(Duration.ofSeconds(5))
                                    .withTimestampAssigner((request, none) -> request.time.toEpochMilli()))
                    .filter(request -> request.status == 200)
                    .map(request -> Tuple2.of(request.page, request.millis), Types.TUPLE(Types.STRING, Types.INT))
                    .keyBy(row -> row.f0, Types.STRING)
                    .window(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
                    .aggregate(new CountAndSum(), new AsRow())
                    .sinkTo(FileSink.forRowFormat(new Path(args[2]), new SimpleStringEncoder<String>())
                            .build());
            job.run();
        } finally {
            trial.end();
        }
    }

    private static DataStream<Request> read(StreamExecutionEnvironment environment, LogFormat format, Path folder) {
        if (format == LogFormat.JSON) {
            return read(environment, new TextLineInputFormat(), folder).map(new ParseJson());
        }
        StreamFormat<Request> csv = CsvReaderFormat.forSchema(
                JacksonMapperFactory::createCsvMapper,
                mapper -> CsvSchema.emptySchema().withHeader(),
                Types.POJO(Request.class));
        return read(environment, csv, folder);
    }

    private static <T> DataStream<T> read(StreamExecutionEnvironment environment, StreamFormat<T> format, Path folder) {
        FileSource<T> source = FileSource.forRecordStreamFormat(format, folder).build();
        return environment.fromSource(source, WatermarkStrategy.noWatermarks(), "files");
    }

    /** The mapper of Flink's JSON format, given the line itself, which saves encoding it again. */
    private static final class ParseJson extends RichMapFunction<String, Request> {
        private static final long serialVersionUID = 1;

        @SuppressWarnings("NullAway.Init") // Set by open.
        private transient ObjectReader reader;

        @Override
        public void open(OpenContext context) {
            reader = JacksonMapperFactory.createObjectMapper().readerFor(Request.class);
        }

        @Override
        public Request map(String line) throws IOException {
            return reader.readValue(line);
        }
    }

    private static final class CountAndSum implements AggregateFunction<Tuple2<String, Integer>, long[], long[]> {
        private static final long serialVersionUID = 1;

        @Override
        public long[] createAccumulator() {
            return new long[2];
        }

        @Override
        public long[] add(Tuple2<String, Integer> row, long[] totals) {
            totals[0]++;
            totals[1] += row.f1;
            return totals;
        }

        @Override
        public long[] getResult(long[] totals) {
            return totals;
        }

        @Override
        public long[] merge(long[] one, long[] other) {
            return new long[] {one[0] + other[0], one[1] + other[1]};
        }
    }

    private static final class AsRow implements WindowFunction<long[], String, String, TimeWindow> {
        private static final long serialVersionUID = 1;

        @Override
        public void apply(String page, TimeWindow window, Iterable<long[]> result, Collector<String> out) {
            long[] totals = result.iterator().next();
            out.collect(page + "," + window.getStart() + "," + totals[0] + "," + totals[1]);
        }
    }
}
