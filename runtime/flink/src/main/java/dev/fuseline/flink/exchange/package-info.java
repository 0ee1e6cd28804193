/** Carries batches through Flink's network. No part of the contract. */
@NullMarked
package dev.fuseline.flink.exchange;

import org.jspecify.annotations.NullMarked;
