package dev.fuseline.conformance.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WideRecordTest {
    /** HotSpot interprets a method of more bytes than this for ever. */
    private static final int HUGE_METHOD = 8000;

    private static final List<String> TYPES = List.of("int", "String", "List<String>", "Instant", "Set<Colour>");

    @Test
    void twoHundredFieldsLeaveEveryMethodSmallEnoughToCompile(@TempDir Path folder) throws IOException {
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
        for (var generated : probe.compiled().classFiles().entrySet()) {
            int size = largestMethod(Files.write(folder.resolve("Generated.class"), generated.getValue()));
            assertTrue(size < HUGE_METHOD, generated.getKey() + " has a method of " + size + " bytes");
        }
    }

    private static int largestMethod(Path classFile) {
        StringWriter listing = new StringWriter();
        PrintWriter out = new PrintWriter(listing);
        assertEquals(0, ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", classFile.toString()));
        return Pattern.compile("(?m)^ +(\\d+): [a-z]")
                .matcher(listing.toString())
                .results()
                .mapToInt(instruction -> Integer.parseInt(instruction.group(1)))
                .max()
                .orElseThrow();
    }
}
