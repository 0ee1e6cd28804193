/** Runs a connector sink on any engine: its writers, their stored state and the two phases of a commit. */
@NullMarked
package dev.fuseline.runtime.sink;

import org.jspecify.annotations.NullMarked;
