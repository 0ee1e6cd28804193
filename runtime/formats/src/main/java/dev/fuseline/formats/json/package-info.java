/** Internal: JSON values as records. */
@NullMarked
package dev.fuseline.formats.json;

import org.jspecify.annotations.NullMarked;
