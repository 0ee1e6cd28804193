/** The annotations and parameter types that a {@link dev.fuseline.Pipeline} is written with. */
@NullMarked
package dev.fuseline;

import org.jspecify.annotations.NullMarked;
