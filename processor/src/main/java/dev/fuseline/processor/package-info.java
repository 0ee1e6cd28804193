/** The annotation processor, whose stages each have a package: read, check, plan and write. */
@NullMarked
package dev.fuseline.processor;

import org.jspecify.annotations.NullMarked;
