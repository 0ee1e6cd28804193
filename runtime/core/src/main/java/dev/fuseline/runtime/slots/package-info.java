/** Internal: the slots of a local cluster and their shares of memory. */
@NullMarked
package dev.fuseline.runtime.slots;

import org.jspecify.annotations.NullMarked;
