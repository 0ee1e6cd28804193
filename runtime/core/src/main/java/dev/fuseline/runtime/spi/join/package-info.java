/** The buffers of joins that have no window. */
@NullMarked
package dev.fuseline.runtime.spi.join;

import org.jspecify.annotations.NullMarked;
