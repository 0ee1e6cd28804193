package dev.fuseline.benchmarks.connectors;

import dev.fuseline.OnOpen;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.engines.Measured;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.kafka.Kafka;

/** Kafka through Fuseline's connector. */
final class KafkaJobs {
    @Pipeline
    static class Reading extends Measured {
        private final Input<String> topic;

        Reading(Input<String> topic, long records) {
            super(records);
            this.topic = topic;
        }

        @OnOpen("messages")
        void start() {
            Meter.start();
        }

        @Source
        Input<String> messages() {
            return topic;
        }

        @Sink
        void fold(String message) {
            Topics.fold(results, message);
        }
    }

    @Pipeline
    record Writing(long records, Output<String> topic) {
        @Source
        Input<Long> numbers() {
            return Inputs.range(0, records);
        }

        @Transform
        String messages(long number) {
            return Topics.message(number);
        }

        @Sink
        Output<String> write() {
            return ConnectorSuite.timed(topic);
        }
    }

    private KafkaJobs() {}

    static void read(Trial trial) throws Exception {
        Topics topics = Topics.of(trial);
        Input<String> topic = Kafka.<String>read(topics.kafka.servers(), topics.input(trial))
                .properties(Topics.SETTINGS)
                .untilEnd();
        FuselineJob.prepare(KafkaJobs_ReadingJob.of(() -> new Reading(topic, trial.records())), trial)
                .run();
    }

    static void write(Trial trial, boolean transactions) throws Exception {
        Topics topics = Topics.of(trial);
        String name = topics.newOutput();
        Output<String> topic = Kafka.<String>write(topics.kafka.servers(), name).properties(Topics.SETTINGS);
        ConnectorSuite.write(KafkaJobs_WritingJob.of(() -> new Writing(trial.records(), topic)), trial, transactions);
        topics.readBack(name);
    }
}
