/** Kafka and JDBC, beside bare loops over the same clients. */
@NullMarked
package dev.fuseline.benchmarks.connectors;

import org.jspecify.annotations.NullMarked;
