/** The interfaces that connectors implement, and the built-in connectors. */
@NullMarked
package dev.fuseline.io;

import org.jspecify.annotations.NullMarked;
