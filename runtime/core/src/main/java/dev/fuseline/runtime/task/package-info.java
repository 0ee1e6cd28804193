/** Internal: runs a job's subtasks on threads of this JVM. */
@NullMarked
package dev.fuseline.runtime.task;

import org.jspecify.annotations.NullMarked;
