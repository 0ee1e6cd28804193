/** The set-up of each engine, with its generated source and its checksum sink. */
@NullMarked
package dev.fuseline.benchmarks.engines;

import org.jspecify.annotations.NullMarked;
