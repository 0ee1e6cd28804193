/** Writes the fused class of each chain: one small method for each operator, and the loops over batches. */
@NullMarked
package dev.fuseline.processor.write.task;

import org.jspecify.annotations.NullMarked;
