/** Jobs as users write them. Each file holds a job twice: as a Fuseline pipeline, and on Flink's DataStream API. */
@NullMarked
package dev.fuseline.benchmarks.wide;

import org.jspecify.annotations.NullMarked;
