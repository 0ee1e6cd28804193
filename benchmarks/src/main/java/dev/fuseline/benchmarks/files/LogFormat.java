package dev.fuseline.benchmarks.files;

/** The formats of the generated log, each with the number of rows that makes a gigabyte. */
enum LogFormat {
    CSV(12_000_000),
    JSON(6_350_000);

    final long rowsInGigabyte;

    LogFormat(long rowsInGigabyte) {
        this.rowsInGigabyte = rowsInGigabyte;
    }
}
