/** Fuseline against itself: larger jobs against usual ones, and chained against unchained. */
@NullMarked
package dev.fuseline.benchmarks.scale;

import org.jspecify.annotations.NullMarked;
