/** The parts of the hand-written jobs: threads, a shuffle of batches, and primitive tables. */
@NullMarked
package dev.fuseline.benchmarks.hand;

import org.jspecify.annotations.NullMarked;
