/** Internal: the layout of a CSV file, and its rows as records. */
@NullMarked
package dev.fuseline.formats.csv;

import org.jspecify.annotations.NullMarked;
