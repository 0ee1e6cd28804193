package dev.fuseline.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeSpellingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-14T14:05:00Z",
                "2024-03-14 14:05",
                "2024-03-14T10:05:00.000-04:00",
                "2024-03-14 15:05:00+0100",
                "2024-03-14 15:05:00+01",
                "2024-03-14 14:05:00 UTC",
                "2024-03-14T15:05+01:00[Europe/Paris]",
                "20240314T140500Z",
                "2024/3/14 14:05",
                "3/14/2024 2:05 PM",
                "14.03.2024 14:05",
                "Thu, 14 Mar 2024 14:05:00 GMT",
                "14/Mar/2024:14:05:00 +0000",
                "March 14th, 2024 at 2:05 pm",
                "1710425100000"
            })
    void readsTheSameInstant(String text) {
        assertEquals(Instant.parse("2024-03-14T14:05:00Z"), read(JsonLines.format(), text));
    }

    @Test
    void optionsSettleTheRest() {
        Instant expected = Instant.parse("2024-03-14T14:05:00Z");
        JsonLines.Format format = JsonLines.format();

        assertEquals(expected, read(format.zone(ZoneId.of("America/New_York")), "2024-03-14 10:05"));
        assertEquals(expected, read(format.epochUnit(ChronoUnit.SECONDS), "1710425100"));
        assertEquals(expected, read(format.datePattern("dd/MM/yy HH'h'mm"), "14/03/24 14h05"));
    }

    @ParameterizedTest
    @CsvSource({
        "1710425100, epochUnit",
        "14/03/24, datePattern",
        "2024-03-14 14:05 CST, datePattern",
        "1/2/2024, dayFirst"
    })
    void whatIsAmbiguousNamesItsOption(String text, String option) {
        FileTestBase.assertRefused(() -> read(JsonLines.format(), text), text, option);
    }

    @Test
    void aPatternDoesNotBendAnImpossibleDate() {
        FileTestBase.assertRefused(
                () -> read(JsonLines.format().datePattern("dd/MM/yyyy"), "30/02/2024"), "not a valid date");
    }

    private static Instant read(MessageFormat format, String text) {
        byte[] message = ("{\"time\":\"" + text + "\"}").getBytes(StandardCharsets.UTF_8);
        return format.decoder(Fixtures.STAMPED).decode(message).time();
    }
}
