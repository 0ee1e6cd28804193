package dev.fuseline.conformance.types;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.conformance.compiler.HugeMethods;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import dev.fuseline.testing.PipelineDriver;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WideRecordTest {
    private static final List<String> TYPES = List.of("int", "String", "List<String>", "Instant", "Set<Colour>");

    private static final String PIPELINE = """
            package wide;

            import dev.fuseline.*;
            import java.util.List;

            @Pipeline
            public class Broad {
                record Wide(%s) {}
                record Tally(Wide wide, long count) {}

                public static dev.fuseline.runtime.Job job() { return BroadJob.of(Broad::new); }

                @Source List<Integer> numbers() { return List.of(); }
                @Transform @Parallelism(1) @EventTime("field198") Wide make(int n) { return new Wide(%s); }
                @Transform @KeyBy("field197") @InTimeOrder Wide sorted(Wide wide) { return wide; }
                @Transform @KeyBy @Window(size = "1s")
                Tally counted(@Key Wide wide, @Count long count) { return new Tally(wide, count); }
                @Transform @Window(untilEnd = true)
                Wide commonest(@Top(by = "count", n = 1) List<Tally> top) { return top.get(0).wide(); }
                @Transform Wide joined(@Join(from = "make") Wide one, @Join(from = "commonest") Wide other) { return one; }
                @Sink void rows(Wide wide) {}
            }
            """;

    @Test
    void twoHundredFieldsLeaveEveryMethodSmallEnoughToCompile() {
        List<String> fields = IntStream.range(0, 200)
                .mapToObj(i -> TYPES.get(i % TYPES.size()) + " field" + i)
                .toList();
        TypeProbe probe = TypeProbe.of("class Subjects { Wide wide; Bean bean; record Wide(" + String.join(", ", fields)
                + ") {} static class Bean { " + String.join("; ", fields) + "; } }");
        for (String name : List.of("wide", "bean")) {
            RecordType<Object> type = probe.recordType(name);
            Row row = type.newRow();
            row.setObject(196, "last text");
            Object value = type.copy(type.build(row));
            Row read = type.newRow();
            type.spread(TypeProbe.roundTrip(probe.codec(name), value), read);
            assertEquals("last text", read.getObject(196));
        }
        assertEquals(List.of(), HugeMethods.in(probe.compiled()));
    }

    @Test
    void twoHundredFieldsPassThroughEveryKindOfOperator() {
        List<String> fields = IntStream.range(0, 200)
                .mapToObj(i ->
                        List.of("int", "String", "long", "java.time.Instant").get(i % 4) + " field" + i)
                .toList();
        List<String> values = IntStream.range(0, 200)
                .mapToObj(i -> List.of("n", "\"\" + n", "n", "null").get(i % 4))
                .toList();
        Compiled compiled = InMemoryCompiler.withProcessors()
                .compile(PIPELINE.formatted(String.join(", ", fields), String.join(", ", values)))
                .assertClean();

        PipelineDriver driver = PipelineDriver.setup((Job) compiled.call("wide.Broad", "job"))
                .crashAfterEveryRecord()
                .start()
                .send("numbers", 7, 3, 7)
                .finish();

        List<Object> made = driver.output("make");
        assertEquals(List.of(made.get(0), made.get(2)), driver.output("joined"));
        assertEquals(List.of(made.get(0)), driver.output("commonest"));
        assertEquals(List.of(), HugeMethods.in(compiled));
    }
}
