/** What the processor knows of the types of records, keys and state, and the code it writes for them. */
@NullMarked
package dev.fuseline.processor.types;

import org.jspecify.annotations.NullMarked;
