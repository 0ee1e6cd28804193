/** Throwaway servers on 127.0.0.1, each a child process that ends with the JVM that started it. */
@NullMarked
package dev.fuseline.servers;

import org.jspecify.annotations.NullMarked;
