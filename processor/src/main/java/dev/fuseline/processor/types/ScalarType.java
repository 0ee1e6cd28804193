package dev.fuseline.processor.types;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** The immutable types without parts. Each constant is named as its {@code Kind} in the runtime's bindings. */
enum ScalarType {
    BOOLEAN(Boolean.class),
    BYTE(Byte.class),
    SHORT(Short.class),
    CHAR(Character.class),
    INT(Integer.class),
    LONG(Long.class),
    FLOAT(Float.class),
    DOUBLE(Double.class),
    STRING(String.class),
    BIG_INTEGER(BigInteger.class),
    BIG_DECIMAL(BigDecimal.class),
    UUID(java.util.UUID.class),
    URI(java.net.URI.class),
    PATH(Path.class),
    INSTANT(Instant.class),
    DURATION(Duration.class),
    LOCAL_DATE(LocalDate.class),
    LOCAL_TIME(LocalTime.class),
    LOCAL_DATE_TIME(LocalDateTime.class),
    OFFSET_TIME(OffsetTime.class),
    OFFSET_DATE_TIME(OffsetDateTime.class),
    ZONED_DATE_TIME(ZonedDateTime.class),
    ZONE_ID(ZoneId.class),
    ZONE_OFFSET(ZoneOffset.class),
    PERIOD(Period.class),
    YEAR(Year.class),
    YEAR_MONTH(YearMonth.class),
    MONTH_DAY(MonthDay.class);

    private final Class<?> javaClass;

    ScalarType(Class<?> javaClass) {
        this.javaClass = javaClass;
    }

    static Optional<ScalarType> of(TypeElement type) {
        return Arrays.stream(values())
                .filter(scalar -> type.getQualifiedName().contentEquals(scalar.javaClass.getName()))
                .findFirst();
    }

    /** The class; the box of a primitive. */
    Class<?> javaClass() {
        return javaClass;
    }

    boolean hasPrimitive() {
        return compareTo(DOUBLE) <= 0;
    }

    /** Whether the byte writer and reader have a method of their own for it. */
    boolean isBasic() {
        return hasPrimitive() || this == STRING;
    }

    /** What follows "read" in the name of the method that reads it. */
    String methodSuffix() {
        return isBasic() ? name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT) : javaClass.getSimpleName();
    }
}
