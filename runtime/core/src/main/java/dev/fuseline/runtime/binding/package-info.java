/** Generated descriptions of record types, through which connectors build and read records. */
@NullMarked
package dev.fuseline.runtime.binding;

import org.jspecify.annotations.NullMarked;
