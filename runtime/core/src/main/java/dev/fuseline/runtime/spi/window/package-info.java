/** Windows, as tables that generated code adds to and cursors that it reads results from. */
@NullMarked
package dev.fuseline.runtime.spi.window;

import org.jspecify.annotations.NullMarked;
