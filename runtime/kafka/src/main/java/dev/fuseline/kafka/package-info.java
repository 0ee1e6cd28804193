/** Reads and writes Kafka topics. */
@NullMarked
package dev.fuseline.kafka;

import org.jspecify.annotations.NullMarked;
