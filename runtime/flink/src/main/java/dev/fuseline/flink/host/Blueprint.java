package dev.fuseline.flink.host;

import dev.fuseline.runtime.launch.BoundProgram;
import dev.fuseline.runtime.spi.JobDefinition;
import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A way to make the job in a task manager. */
public interface Blueprint extends Serializable {
    JobDefinition define(ClassLoader loader);

    /** Hides the job's secrets in text that Flink will log and show. */
    String mask(String text, ClassLoader loader);

    /** A program that any JVM with its classes can make from its options. */
    record Portable(BoundProgram program) implements Blueprint {
        @Override
        public JobDefinition define(ClassLoader loader) {
            return program.define(loader);
        }

        @Override
        public String mask(String text, ClassLoader loader) {
            return program.mask(text, loader);
        }
    }

    /** A job whose task managers are in the launching JVM, so that its pipeline may hold any object. */
    record InThisJvm(UUID token) implements Blueprint {
        private static final Map<UUID, JobDefinition> LENT = new ConcurrentHashMap<>();

        /** Makes the job known until {@link #withdraw}. */
        public static InThisJvm lend(JobDefinition definition) {
            UUID token = UUID.randomUUID();
            LENT.put(token, definition);
            return new InThisJvm(token);
        }

        public void withdraw() {
            LENT.remove(token);
        }

        @Override
        public JobDefinition define(ClassLoader loader) {
            return Objects.requireNonNull(LENT.get(token), "the job was not launched in this JVM");
        }

        @Override
        public String mask(String text, ClassLoader loader) {
            return text;
        }
    }
}
