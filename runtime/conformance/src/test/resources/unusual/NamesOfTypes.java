package unusual.types;

import static dev.fuseline.conformance.compiler.Seen.see;

import dev.fuseline.*;
import java.util.List;
import java.util.function.Consumer;

// The user's types are named like those that generated code declares, inherits or calls.
record Batch(Chunk chunk, long time) {}
record Chunk(Counts counts) {}
record Counts(Definition definition) {}
record Definition(Job job) {}
record Job(Route route) {}
record Route(SourceKind kind) {}
record SourceKind(Supplier supplier) {}
record Supplier(int n) {}
class Outbox { Counts counts; }
class FusedTask {}
class TaskContext {}
class Program {}

@Pipeline class Main {
    static final String EXPECTED = "1";
    @Source @EventTime("time") List<Batch> batch() {
        return List.of(new Batch(new Chunk(new Counts(new Definition(new Job(new Route(new SourceKind(new Supplier(1))))))), 0));
    }
    @Transform Counts counts(Batch batch) { return batch.chunk().counts(); }
    @Transform @KeyBy("definition") void outbox(Counts counts, @Key Definition definition, @State Outbox outbox, Consumer<Job> job) { job.accept(definition.job()); }
    @Transform @KeyBy("route") @Window(size = "1s") SourceKind route(@Key Route route, @Count long count) { return route.kind(); }
    @Sink void keep(SourceKind kind) { see(kind.supplier().n()); }
    @Source List<SourceKind> none() { return List.of(); }
    @Sink dev.fuseline.io.Output<SourceKind> print() { return dev.fuseline.io.Outputs.print(); }
}

record Long(String text) {}
class Math {}
class Override {}
class Exception {}
class Throwable {}
class Object {}
class SuppressWarnings {}
