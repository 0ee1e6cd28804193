/** Internal: bounded channels that carry batches and barriers between the threads of subtasks. */
@NullMarked
package dev.fuseline.runtime.exchange;

import org.jspecify.annotations.NullMarked;
