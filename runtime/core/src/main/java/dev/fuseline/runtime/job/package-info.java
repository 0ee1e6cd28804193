/** Internal: takes a job from its launch through checkpoints and restarts to its end. */
@NullMarked
package dev.fuseline.runtime.job;

import org.jspecify.annotations.NullMarked;
