/** Twelve Nexmark queries. Each file holds a query twice: as a Fuseline pipeline, and on Flink's DataStream API. */
@NullMarked
package dev.fuseline.benchmarks.nexmark;

import org.jspecify.annotations.NullMarked;
