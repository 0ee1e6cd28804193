/** The command line of every generated {@code main}; like {@code spi}, it is no part of the public contract. */
@NullMarked
package dev.fuseline.runtime.launch;

import org.jspecify.annotations.NullMarked;
