/** Reads queries and writes tables over JDBC. */
@NullMarked
package dev.fuseline.jdbc;

import org.jspecify.annotations.NullMarked;
