package dev.fuseline.formats.write;

import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * One level of the folders that parts are sorted into.
 *
 * @param unit what the field's time is cut down to, or null to use the field's value as it is
 */
public record PartitionKey(String fieldPath, @Nullable ChronoUnit unit) {}
