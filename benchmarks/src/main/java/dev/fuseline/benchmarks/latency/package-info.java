/** How long a record takes through one shuffle, at a rate far below what any engine can bear. */
@NullMarked
package dev.fuseline.benchmarks.latency;

import org.jspecify.annotations.NullMarked;
