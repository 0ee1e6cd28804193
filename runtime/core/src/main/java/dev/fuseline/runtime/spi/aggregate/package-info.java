/** Aggregates as columns of a row: how they start, merge and are stored. */
@NullMarked
package dev.fuseline.runtime.spi.aggregate;

import org.jspecify.annotations.NullMarked;
