/** Internal: copies of state, their files, and the rules for restoring them. */
@NullMarked
package dev.fuseline.runtime.checkpoint;

import org.jspecify.annotations.NullMarked;
