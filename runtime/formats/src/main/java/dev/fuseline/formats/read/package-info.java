/** Internal: cuts files into blocks of whole rows and parses the blocks ahead of the job. */
@NullMarked
package dev.fuseline.formats.read;

import org.jspecify.annotations.NullMarked;
