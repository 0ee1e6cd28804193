/** Runs a pipeline inside a unit test, on the test's own thread. Start at {@link dev.fuseline.testing.PipelineDriver}. */
@NullMarked
package dev.fuseline.testing;

import org.jspecify.annotations.NullMarked;
