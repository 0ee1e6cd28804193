package dev.fuseline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.fuseline.benchmarks.harness.Suite;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OptionsTest {
    @Test
    void refusesToPublishARunThatLeavesOutAnEngineOrChangesItsSize() {
        assertThrows(IllegalArgumentException.class, () -> new Options("chain", "--write", "--engines", "fuseline"));
        assertThrows(IllegalArgumentException.class, () -> new Options("chain", "--write", "--scale", "0.1"));
    }

    @Test
    void namesWhatItDoesNotKnow() {
        String message = assertThrows(IllegalArgumentException.class, () -> new Options("chian"))
                .getMessage();

        assertEquals("No suite or workload is called chian. --list names them.", message);
    }

    @Test
    void everyNameMeansOneSuiteOrOneWorkload() {
        List<String> names = new ArrayList<>();
        for (Suite suite : Suites.all()) {
            names.add(suite.name());
            suite.workloads().forEach(workload -> names.add(workload.name()));
        }

        assertEquals(names.stream().distinct().toList(), names);
    }
}
