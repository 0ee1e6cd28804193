/** A pipeline as the writers see it: immutable, fully resolved and already checked. */
@NullMarked
package dev.fuseline.processor.model;

import org.jspecify.annotations.NullMarked;
