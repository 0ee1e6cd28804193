package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the records of a source, or of a transform that parses a source's records, their event time. Such a transform
 * and those before it always run in the source's task.
 *
 * <pre>
 * &#64;Source &#64;EventTime(value = "time", maxDelay = "5s", late = EventTime.Late.FAIL)
 * Input&lt;Click&gt; clicks() { return JsonLines.read(input); }
 * </pre>
 *
 * <p>Lateness is judged per sequence: a file, a Kafka partition, a socket, or a subtask of a polled source. A record
 * older than its sequence's newest time minus {@link #maxDelay} is late, and no operator sees it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface EventTime {
    /**
     * The path of the field that holds epoch milliseconds or a {@code java.time} value; the record itself if left out.
     */
    String value() default "";

    /**
     * How far out of order records may be. If left out nothing is late and windows close at the end of the input, which
     * an unbounded source refuses at launch.
     */
    String maxDelay() default "";

    /** What becomes of late records. */
    Late late() default Late.DIVERT;

    /** The time zone of a local date or time; UTC if left out. */
    String zone() default "";

    /** How far past the clock a record may be dated before it is rejected; without limit if left out. */
    String maxAhead() default "";

    /** How long a sequence may be quiet before its watermark starts to advance with the clock; never if left out. */
    String idleAfter() default "";

    /** What becomes of a late record. */
    enum Late {
        /** It goes to the output {@code "operator.late"}, which something must read. */
        DIVERT,
        /** It is counted, reported and dropped. */
        DROP,
        /** It fails the job. */
        FAIL
    }
}
