package dev.fuseline.benchmarks.wide;

import dev.fuseline.Sink;
import dev.fuseline.benchmarks.engines.Measured;

/** The sink of the jobs whose last transform is named "results". */
abstract class Case extends Measured {
    Case(long records) {
        super(records);
    }

    @Sink(from = "results")
    void fold(Result result) {
        result.addTo(results);
    }
}
