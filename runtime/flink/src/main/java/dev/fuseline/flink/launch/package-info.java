/** Checks a job, turns its plan into Flink's, and submits it. No part of the contract. */
@NullMarked
package dev.fuseline.flink.launch;

import org.jspecify.annotations.NullMarked;
