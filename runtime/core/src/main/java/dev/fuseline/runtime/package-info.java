/** Starts jobs, follows them and ends them. */
@NullMarked
package dev.fuseline.runtime;

import org.jspecify.annotations.NullMarked;
