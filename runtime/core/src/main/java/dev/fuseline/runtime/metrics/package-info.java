/** Read-only snapshots of running jobs, for progress lines, dashboards and tests. */
@NullMarked
package dev.fuseline.runtime.metrics;

import org.jspecify.annotations.NullMarked;
