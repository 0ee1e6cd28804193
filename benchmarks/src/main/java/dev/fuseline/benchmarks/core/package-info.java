/** The seven core workloads: their input and business functions, and a version for each engine. */
@NullMarked
package dev.fuseline.benchmarks.core;

import org.jspecify.annotations.NullMarked;
