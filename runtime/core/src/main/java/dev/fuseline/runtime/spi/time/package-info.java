/** What waits for time: timers, expiring state, records to be ordered and asynchronous calls. */
@NullMarked
package dev.fuseline.runtime.spi.time;

import org.jspecify.annotations.NullMarked;
