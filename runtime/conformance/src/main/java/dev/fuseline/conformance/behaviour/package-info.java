/** What a job does, written once and run on every engine. */
@NullMarked
package dev.fuseline.conformance.behaviour;

import org.jspecify.annotations.NullMarked;
