package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Generator;

/** The chain workload: a small record through three maps and two filters. */
public final class Readings {
    public record Reading(long id, int sensor, long value) {}

    private Readings() {}

    public static Reading at(long index) {
        long random = Generator.random(index);
        return new Reading(index, (int) (random >>> 40) & 1023, random & 0xFFFF);
    }

    public static Reading calibrate(Reading reading) {
        return new Reading(reading.id(), reading.sensor(), reading.value() * 3 + reading.sensor());
    }

    /** Passes 63 readings in 64. */
    public static boolean isWorking(Reading reading) {
        return (reading.sensor() & 63) != 0;
    }

    public static Reading scale(Reading reading) {
        return new Reading(reading.id(), reading.sensor(), reading.value() * 9 / 5 + 32);
    }

    /** Passes three readings in four. */
    public static boolean isSampled(Reading reading) {
        return (reading.id() & 24) != 0;
    }

    public static Reading anonymize(Reading reading) {
        return new Reading(reading.id(), reading.sensor() >>> 4, reading.value());
    }

    public static void fold(Checksum checksum, Reading reading) {
        checksum.add(reading.id(), reading.sensor(), reading.value());
    }
}
