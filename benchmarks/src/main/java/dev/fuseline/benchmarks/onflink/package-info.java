/** The core workloads, hosted on Flink. */
@NullMarked
package dev.fuseline.benchmarks.onflink;

import org.jspecify.annotations.NullMarked;
