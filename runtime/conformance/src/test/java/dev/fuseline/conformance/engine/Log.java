package dev.fuseline.conformance.engine;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** What the threads of a job have said or written, in order. */
final class Log implements Consumer<String> {
    private final Queue<String> lines = new ConcurrentLinkedQueue<>();

    @Override
    public void accept(String line) {
        lines.add(line);
    }

    List<String> lines() {
        return List.copyOf(lines);
    }

    List<String> sorted() {
        return lines.stream().sorted().toList();
    }

    long count(String prefix) {
        return lines.stream().filter(line -> line.startsWith(prefix)).count();
    }

    @Override
    public String toString() {
        return String.join("\n", lines);
    }
}
