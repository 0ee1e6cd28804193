/** What the processor tells the programmer, and where it points. */
@NullMarked
package dev.fuseline.processor.message;

import org.jspecify.annotations.NullMarked;
