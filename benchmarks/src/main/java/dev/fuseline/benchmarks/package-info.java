/** The command that runs the benchmark suites, and the list of them. */
@NullMarked
package dev.fuseline.benchmarks;

import org.jspecify.annotations.NullMarked;
