package dev.fuseline.processor.model;

import dev.fuseline.EventTime;
import dev.fuseline.processor.types.FieldPath;
import org.jspecify.annotations.Nullable;

/**
 * How the records on an operator's main output get their event time. Its side outputs get none.
 *
 * @param field resolved against the main output's type
 * @param zone the zone of a local date or time
 * @param late with {@code DIVERT} and a {@code maxDelay} the operator has a late output, else it has none
 * @param maxAhead a record beyond it goes to the operator's rejected output if there is one, else fails the job
 */
public record EventTimeSpec(
        FieldPath field,
        Kind kind,
        String zone,
        @Nullable DurationSpec maxDelay,
        EventTime.Late late,
        @Nullable DurationSpec maxAhead,
        @Nullable DurationSpec idleAfter) {

    /** The type of the field. */
    public enum Kind {
        /** A {@code long} or {@code Long}. */
        MILLIS,
        INSTANT,
        OFFSET_DATE_TIME,
        ZONED_DATE_TIME,
        LOCAL_DATE_TIME,
        LOCAL_DATE
    }
}
