package dev.fuseline.conformance.compiler;

import dev.fuseline.runtime.Job;
import dev.fuseline.testsupport.Compiled;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** Where the pipelines that these tests compile put their results. One job runs at a time. */
public final class Seen {
    private static final Queue<String> results = new ConcurrentLinkedQueue<>();

    private Seen() {}

    public static void see(Object result) {
        results.add(String.valueOf(result));
    }

    /** Runs a compiled pipeline, made by its constructor without parameters, and returns its results sorted. */
    static List<String> byRunning(Compiled compiled, String pipeline, int parallelism)
            throws ReflectiveOperationException {
        results.clear();
        job(compiled, pipeline).parallelism(parallelism).notices(notice -> {}).run();
        return results.stream().sorted().toList();
    }

    static Job job(Compiled compiled, String pipeline) throws ReflectiveOperationException {
        Constructor<?> constructor = compiled.load(pipeline).getDeclaredConstructor();
        constructor.setAccessible(true);
        Supplier<Object> instances = () -> {
            try {
                return constructor.newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        };
        return (Job) compiled.call(pipeline.replace('$', '_') + "Job", "of", instances);
    }
}
