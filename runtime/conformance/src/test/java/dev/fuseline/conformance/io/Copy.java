package dev.fuseline.conformance.io;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Copies an input of text to an output. */
@Pipeline
record Copy(Input<String> input, Output<String> output) {
    static Job job(Input<String> input, Output<String> output) {
        return CopyJob.of(() -> new Copy(input, output)).notices(notice -> {}).parallelism(1);
    }

    static <T> Output<T> into(Collection<? super T> records) {
        return context -> record -> {
            synchronized (records) {
                records.add(record);
            }
        };
    }

    static List<String> readAll(Input<String> input, int parallelism) {
        List<String> lines = new ArrayList<>();
        job(input, into(lines)).parallelism(parallelism).run();
        return lines;
    }

    static String failureOf(Job job) {
        JobFailedException failure = assertThrows(JobFailedException.class, job::run);
        assertTrue(failure.isExplained(), failure::toString);
        return String.valueOf(failure.getMessage());
    }

    @Source
    Input<String> read() {
        return input;
    }

    @Sink
    Output<String> write() {
        return output;
    }
}
