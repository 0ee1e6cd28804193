/** Runs a job on Apache Flink, in this JVM. */
@NullMarked
package dev.fuseline.flink;

import org.jspecify.annotations.NullMarked;
