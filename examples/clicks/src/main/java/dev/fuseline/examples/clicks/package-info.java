/** A job from Kafka to PostgreSQL, and the servers and traffic to try it on. */
@NullMarked
package dev.fuseline.examples.clicks;

import org.jspecify.annotations.NullMarked;
