/** The Flink operators that run generated tasks, and their coordinator. No part of the contract. */
@NullMarked
package dev.fuseline.flink.host;

import org.jspecify.annotations.NullMarked;
