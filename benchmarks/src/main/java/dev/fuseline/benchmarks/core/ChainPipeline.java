package dev.fuseline.benchmarks.core;

import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.core.Readings.Reading;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import java.util.function.Consumer;

/** A small record through three maps and two filters. Each operator names its input, so that it can be inherited. */
@Pipeline
public class ChainPipeline extends Measured {
    public ChainPipeline(@Param long records) {
        super(records);
    }

    @Source
    boolean readings(Consumer<Reading> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Readings::at, subtask, out);
    }

    @Transform(from = "readings")
    Reading calibrated(Reading reading) {
        return Readings.calibrate(reading);
    }

    @Transform(from = "calibrated")
    boolean working(Reading reading) {
        return Readings.isWorking(reading);
    }

    @Transform(from = "working")
    Reading scaled(Reading reading) {
        return Readings.scale(reading);
    }

    @Transform(from = "scaled")
    boolean sampled(Reading reading) {
        return Readings.isSampled(reading);
    }

    @Transform(from = "sampled")
    Reading anonymous(Reading reading) {
        return Readings.anonymize(reading);
    }

    @Sink(from = "anonymous")
    void fold(Reading reading) {
        Readings.fold(results, reading);
    }
}
