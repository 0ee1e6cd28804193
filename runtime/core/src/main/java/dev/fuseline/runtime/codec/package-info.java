/** The stored form of values: bytes, the schemas that describe them, and migration between schemas. */
@NullMarked
package dev.fuseline.runtime.codec;

import org.jspecify.annotations.NullMarked;
