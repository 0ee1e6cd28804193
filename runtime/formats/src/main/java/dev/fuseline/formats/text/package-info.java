/** Internal: single values as text, in the spellings that people use. */
@NullMarked
package dev.fuseline.formats.text;

import org.jspecify.annotations.NullMarked;
