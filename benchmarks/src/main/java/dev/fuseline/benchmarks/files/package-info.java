/** From files through a window to a file, as a whole process. */
@NullMarked
package dev.fuseline.benchmarks.files;

import org.jspecify.annotations.NullMarked;
