/** A word count of three lines as a whole process: each engine's {@code main} reads a file and prints the totals. */
@NullMarked
package dev.fuseline.benchmarks.startup;

import org.jspecify.annotations.NullMarked;
