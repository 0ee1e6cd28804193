/** Internal: single files and folders of parts. */
@NullMarked
package dev.fuseline.formats.write;

import org.jspecify.annotations.NullMarked;
