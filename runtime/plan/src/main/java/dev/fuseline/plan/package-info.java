/** The four graphs of a job and the rules that lead from each to the next, shared by javac and the launch. */
@NullMarked
package dev.fuseline.plan;

import org.jspecify.annotations.NullMarked;
