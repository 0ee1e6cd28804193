/** CSV and JSON Lines, as files and as messages. */
@NullMarked
package dev.fuseline.formats;

import org.jspecify.annotations.NullMarked;
