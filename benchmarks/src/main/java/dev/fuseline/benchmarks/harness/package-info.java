/** What a benchmark is made of, and how JMH runs and measures it. */
@NullMarked
package dev.fuseline.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
