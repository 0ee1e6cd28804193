import static dev.fuseline.conformance.compiler.Seen.see;

import dev.fuseline.*;
import java.util.List;

// A class in no package cannot be qualified, so it is generated code that has to give way.
record Job(Definition definition, Supplier supplier) {}
record Definition(String text) {}
record Supplier(long time) {}
class Batch { Job last; }
class Program {}
class FusedTask {}

@Pipeline record Main() {
    static final String EXPECTED = "a";
    @Source @EventTime("supplier.time") List<Job> jobs() { return List.of(new Job(new Definition("a"), new Supplier(0))); }
    @Sink @KeyBy("definition") void keep(Job job, @Key Definition key, @State Batch batch) { see(key.text()); }
}
