package dev.fuseline.benchmarks.startup;

import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkCluster;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/** The small word count in Flink's local environment. */
final class FlinkCount {
    private FlinkCount() {}

    public static void main(String[] arguments) throws Exception {
        Path input = Path.of(arguments[0]);
        Configuration settings = FlinkCluster.isolated(input.resolveSibling(".."));
        settings.setString("rest.bind-port", "0");
        StreamExecutionEnvironment environment = StreamExecutionEnvironment.createLocalEnvironment(settings);
        KeyedStream<String, String> words = environment
                .fromData(Files.readAllLines(input))
                .flatMap(
                        (String line, Collector<String> out) ->
                                List.of(line.split(" ")).forEach(out::collect),
                        Types.STRING)
                .keyBy(word -> word, Types.STRING);
        FlinkAggregate.<String>count()
                .untilEnd(words)
                .map(total -> total.f0 + " " + total.f1[0], Types.STRING)
                .print()
                .setParallelism(1);
        environment.execute();
    }
}
