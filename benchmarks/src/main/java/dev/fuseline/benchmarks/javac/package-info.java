/** The time that the processor adds to a build. */
@NullMarked
package dev.fuseline.benchmarks.javac;

import org.jspecify.annotations.NullMarked;
