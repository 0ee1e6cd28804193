/** The first stage: what a pipeline's annotations and signatures declare, each taken by itself. */
@NullMarked
package dev.fuseline.processor.read;

import org.jspecify.annotations.NullMarked;
