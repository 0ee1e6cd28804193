/** The last stage: writes a planned pipeline's job class, its tasks, its type code and its plan files. */
@NullMarked
package dev.fuseline.processor.write;

import org.jspecify.annotations.NullMarked;
