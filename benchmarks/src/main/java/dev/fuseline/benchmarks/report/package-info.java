/** Turns measurements into tables, a chart and the benchmarks page. */
@NullMarked
package dev.fuseline.benchmarks.report;

import org.jspecify.annotations.NullMarked;
