/** What checkpoints cost a running job, and how long large state takes to store and restore. */
@NullMarked
package dev.fuseline.benchmarks.checkpoints;

import org.jspecify.annotations.NullMarked;
