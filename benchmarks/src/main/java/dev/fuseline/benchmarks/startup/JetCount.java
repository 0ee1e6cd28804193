package dev.fuseline.benchmarks.startup;

import com.hazelcast.core.Hazelcast;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.jet.Traversers;
import com.hazelcast.jet.aggregate.AggregateOperations;
import com.hazelcast.jet.pipeline.Pipeline;
import com.hazelcast.jet.pipeline.SinkBuilder;
import com.hazelcast.jet.pipeline.Sources;
import dev.fuseline.benchmarks.engines.JetMember;
import java.nio.file.Path;
import java.util.Objects;

/** The small word count on an embedded Jet member. */
final class JetCount {
    private JetCount() {}

    public static void main(String[] arguments) {
        Pipeline pipeline = Pipeline.create();
        pipeline.readFrom(Sources.files(
                        Objects.requireNonNull(Path.of(arguments[0]).getParent())
                                .toString()))
                .flatMap(line -> Traversers.traverseArray(line.split(" ")))
                .groupingKey(word -> word)
                .aggregate(AggregateOperations.counting())
                .map(total -> total.getKey() + " " + total.getValue())
                .writeTo(SinkBuilder.sinkBuilder("print", context -> System.out)
                        .<String>receiveFn((out, total) -> out.println(total))
                        .build());
        HazelcastInstance member = Hazelcast.newHazelcastInstance(
                JetMember.isolated(Runtime.getRuntime().availableProcessors()));
        try {
            member.getJet().newLightJob(pipeline).join();
        } finally {
            member.getLifecycleService().terminate();
        }
    }
}
