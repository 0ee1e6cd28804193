/** A dashboard and Prometheus metrics for the jobs of a {@link dev.fuseline.runtime.LocalCluster}. */
@NullMarked
package dev.fuseline.web;

import org.jspecify.annotations.NullMarked;
