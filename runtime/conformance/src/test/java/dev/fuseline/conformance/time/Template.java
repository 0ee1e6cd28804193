package dev.fuseline.conformance.time;

import dev.fuseline.runtime.Job;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Operators given as text, compiled into one pipeline with chaining and one without. */
final class Template {
    private final Compiled compiled;

    /** {@code durations} names the parameters that the operators may use. */
    Template(String operators, String... durations) {
        compiled = InMemoryCompiler.withProcessors()
                .compile(
                        source("Chained", "", operators, durations),
                        source("Unchained", "@Chain(Chain.Mode.DISABLE)", operators, durations))
                .assertClean();
    }

    /** A source of events whose late ones go to a sink of their own. It needs a parameter {@code maxDelay}. */
    static String source(String name) {
        return """
                @Source @EventTime(value = "time", maxDelay = "${maxDelay}")
                dev.fuseline.io.Input<Event> NAME() { throw new AssertionError("replaced"); }

                @Sink(from = "NAME.late") void NAMELate(Event event) {}
                """.replace("NAME", name);
    }

    /** A sink for the outputs of these operators. */
    static String sink(String name, String type, List<String> operators) {
        return "@Sink(from = {\"" + String.join("\", \"", operators) + "\"}) void " + name + "(" + type + " row) {}\n";
    }

    List<Job> jobs(Duration... durations) {
        return List.of((Job) compiled.call("trial.Chained", "job", List.of(durations)), (Job)
                compiled.call("trial.Unchained", "job", List.of(durations)));
    }

    private static String source(String name, String hint, String operators, String... durations) {
        String parameters = "@Param Duration " + String.join(", @Param Duration ", durations);
        String arguments = IntStream.range(0, durations.length)
                .mapToObj(i -> "durations.get(" + i + ")")
                .collect(Collectors.joining(", "));
        return """
                package trial;

                import dev.fuseline.*;
                import dev.fuseline.conformance.time.*;
                import java.time.Duration;
                import java.util.List;
                import org.jspecify.annotations.Nullable;

                @Pipeline %2$s
                public record %1$s(%3$s) {
                    public static dev.fuseline.runtime.Job job(List<Duration> durations) {
                        return %1$sJob.of(() -> new %1$s(%4$s));
                    }

                %5$s
                }
                """.formatted(name, hint, parameters, arguments, operators);
    }
}
