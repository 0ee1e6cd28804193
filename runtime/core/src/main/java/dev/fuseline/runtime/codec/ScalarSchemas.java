package dev.fuseline.runtime.codec;

/** The schemas of what {@link Scalars} writes. The label keeps one type from being read as another of like bytes. */
public final class ScalarSchemas {
    public static final Schema UUID = of("UUID", Schema.LONG, Schema.LONG);
    public static final Schema URI = of("URI", Schema.STRING);
    public static final Schema PATH = of("Path", Schema.STRING);
    public static final Schema INSTANT = of("Instant", Schema.LONG, Schema.VAR_INT);
    public static final Schema DURATION = of("Duration", Schema.LONG, Schema.VAR_INT);
    public static final Schema LOCAL_DATE = of("LocalDate", Schema.VAR_LONG);
    public static final Schema LOCAL_TIME = of("LocalTime", Schema.VAR_LONG);
    public static final Schema LOCAL_DATE_TIME = of("LocalDateTime", LOCAL_DATE, LOCAL_TIME);
    public static final Schema ZONE_OFFSET = of("ZoneOffset", Schema.INT);
    public static final Schema ZONE_ID = of("ZoneId", Schema.STRING);
    public static final Schema OFFSET_TIME = of("OffsetTime", LOCAL_TIME, ZONE_OFFSET);
    public static final Schema OFFSET_DATE_TIME = of("OffsetDateTime", LOCAL_DATE_TIME, ZONE_OFFSET);
    public static final Schema ZONED_DATE_TIME = of("ZonedDateTime", INSTANT, ZONE_ID);
    public static final Schema PERIOD = of("Period", Schema.INT, Schema.INT, Schema.INT);
    public static final Schema YEAR = of("Year", Schema.INT);
    public static final Schema YEAR_MONTH = of("YearMonth", Schema.INT, Schema.BYTE);
    public static final Schema MONTH_DAY = of("MonthDay", Schema.BYTE, Schema.BYTE);

    private ScalarSchemas() {}

    private static Schema of(String label, Schema... parts) {
        Schema.Field[] fields = new Schema.Field[parts.length];
        for (int i = 0; i < parts.length; i++) {
            fields[i] = Schema.field(Integer.toString(i), parts[i]);
        }
        return Schema.tagged(label, Schema.strictRecord("", fields));
    }
}
