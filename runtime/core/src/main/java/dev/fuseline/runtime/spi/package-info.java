/** The seam between generated code and the engines. It is no part of the contract and changes between releases. */
@NullMarked
package dev.fuseline.runtime.spi;

import org.jspecify.annotations.NullMarked;
