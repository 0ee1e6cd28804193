/** Tables that map keys to rows, and the base of the state that is stored by key. */
@NullMarked
package dev.fuseline.runtime.spi.state;

import org.jspecify.annotations.NullMarked;
