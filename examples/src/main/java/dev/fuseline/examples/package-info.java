/** Example pipelines. {@code examples/run NAME} builds and runs one. */
@NullMarked
package dev.fuseline.examples;

import org.jspecify.annotations.NullMarked;
