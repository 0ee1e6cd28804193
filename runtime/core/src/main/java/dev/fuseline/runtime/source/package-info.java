/** Feeds a source's task on any engine: splits, sequences, watermarks and stored positions. */
@NullMarked
package dev.fuseline.runtime.source;

import org.jspecify.annotations.NullMarked;
