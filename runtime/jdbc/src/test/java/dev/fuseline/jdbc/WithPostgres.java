package dev.fuseline.jdbc;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.servers.LocalPostgres;
import dev.fuseline.testsupport.Prerequisites;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty schema on the one server of this test run, which ends with the JVM. */
@Timeout(120)
abstract class WithPostgres {
    static LocalPostgres postgres;

    @TempDir
    Path folder;

    /** A pipeline from any input to any output, for the type that a subclass names. */
    abstract static class Copy<T> {
        private final Input<T> input;
        private final Output<T> output;

        Copy(Input<T> input, Output<T> output) {
            this.input = input;
            this.output = output;
        }

        @Source
        Input<T> read() {
            return input;
        }

        @Sink(from = "read")
        Output<T> write() {
            return output;
        }
    }

    @BeforeEach
    void emptyTheSchema() throws Exception {
        Prerequisites.require(LocalPostgres.isInstalled(), LocalPostgres.NOT_INSTALLED);
        if (postgres == null) {
            postgres = new LocalPostgres();
        }
        postgres.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    }

    static String url() {
        return postgres.url();
    }

    static Job quiet(Job job) {
        return job.parallelism(1).restarts(0).notices(notice -> {});
    }

    static JobFailedException failureOf(Job job) {
        JobFailedException failure = assertThrows(JobFailedException.class, job::run);
        assertTrue(failure.isExplained(), failure::toString);
        return failure;
    }
}
