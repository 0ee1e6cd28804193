/** The third stage: builds the graph of a checked pipeline, fuses its chains, and reports what only the plan shows. */
@NullMarked
package dev.fuseline.processor.plan;

import org.jspecify.annotations.NullMarked;
