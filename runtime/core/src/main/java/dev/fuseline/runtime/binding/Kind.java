package dev.fuseline.runtime.binding;

/** What sort of type a {@link RecordType} describes. A primitive and its box have one kind. */
public enum Kind {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    BIG_INTEGER,
    BIG_DECIMAL,
    UUID,
    URI,
    PATH,
    INSTANT,
    DURATION,
    LOCAL_DATE,
    LOCAL_TIME,
    LOCAL_DATE_TIME,
    OFFSET_TIME,
    OFFSET_DATE_TIME,
    ZONED_DATE_TIME,
    ZONE_ID,
    ZONE_OFFSET,
    PERIOD,
    YEAR,
    YEAR_MONTH,
    MONTH_DAY,
    /** A {@code byte[]}. */
    BYTES,
    /** See {@link RecordType#constants}. */
    ENUM,
    /** Any collection or array: see {@link RecordType#element}, {@code fromElements} and {@code elements}. */
    LIST,
    /** A {@link java.util.Map}: see {@link RecordType#key}, {@code element} and {@code fromEntries}. */
    MAP,
    /** A {@link java.util.Optional} of {@link RecordType#element}. */
    OPTIONAL,
    /** A record or a class with fields: see {@link RecordType#fields}, {@code build} and {@code spread}. */
    RECORD,
    /** A sealed type: see {@link RecordType#variants}. */
    SEALED,
    /** A type whose insides are not known, such as one that a {@code @CodecFor} method serves. */
    OTHER
}
