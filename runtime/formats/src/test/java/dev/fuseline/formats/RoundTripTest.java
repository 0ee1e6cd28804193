package dev.fuseline.formats;

import static dev.fuseline.formats.Fixtures.EVERYTHING;
import static dev.fuseline.formats.Fixtures.NOTE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.formats.Fixtures.Everything;
import dev.fuseline.formats.Fixtures.Note;
import dev.fuseline.formats.Fixtures.Stamped;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Rejected;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest extends FileTestBase {
    static Stream<TextFormat<?>> formats() {
        return Stream.of(
                JsonLines.format(),
                Csv.format().verbatim(),
                Csv.format().verbatim().separator(';').decimalComma(),
                Csv.format().verbatim().separator('\t').noHeader());
    }

    @ParameterizedTest
    @MethodSource("formats")
    void everyTypeComesBackFromAFileAndFromAMessage(TextFormat<?> format) throws Exception {
        RandomValues values = new RandomValues(1);
        List<Everything> written =
                Stream.generate(() -> values.next(EVERYTHING)).limit(600).toList();
        Path file = folder.resolve("rows.gz");
        MessageFormat.Encoder<Everything> encoder = format.encoder(EVERYTHING);
        MessageFormat.Decoder<Everything> decoder = format.decoder(EVERYTHING);

        Writing.all(format.write(file), EVERYTHING, written);
        List<Everything> read = Reading.of(format.read(file), EVERYTHING).clean();

        assertEquals(EnumSet.complementOf(EnumSet.of(Kind.OTHER)), values.kindsMade);
        assertEquals(written.size(), read.size());
        for (int i = 0; i < read.size(); i++) {
            Object expected = RandomValues.plain(EVERYTHING, written.get(i));
            assertEquals(expected, RandomValues.plain(EVERYTHING, read.get(i)));
            assertEquals(expected, RandomValues.plain(EVERYTHING, decoder.decode(encoder.encode(written.get(i)))));
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aRecordOfNothingButNullIsNotLost(TextFormat<?> format) throws Exception {
        List<Stamped> written = List.of(new Stamped(null), new Stamped(Instant.EPOCH));
        Path file = folder.resolve("rows");

        Writing.all(format.write(file), Fixtures.STAMPED, written);

        assertEquals(written, Reading.of(format.read(file), Fixtures.STAMPED).clean());
    }

    @ParameterizedTest
    @MethodSource("formats")
    void mangledInputGivesRecordsRejectionsOrAnExplanation(TextFormat<?> format) throws Exception {
        RandomValues values = new RandomValues(2);
        Random random = new Random(3);
        Path file = folder.resolve("rows");
        Writing.all(
                format.write(file),
                EVERYTHING,
                Stream.generate(() -> values.next(EVERYTHING)).limit(6).toList());
        byte[] good = Files.readAllBytes(file);
        int rejected = 0;

        for (int round = 0; round < 400; round++) {
            Path mangled = file(mangle(round % 20 == 0 ? gzip(good) : good, random));
            try {
                rejected +=
                        Reading.of(format.read(mangled), EVERYTHING).rejected.size();
            } catch (ConnectorException e) {
                assertContains(e.getMessage(), mangled.toString());
            }
        }

        assertTrue(rejected > 200);
    }

    @Test
    void whateverTheQuotesNoTextGoesMissing() throws Exception {
        Random random = new Random(6);
        String[] pieces = {"x", "x", "\"", "\"", "\"\"", " ", "\t", ",", "\n1,", "\r\n1,", "\r1,", "\n1, \"x\""};
        for (int round = 0; round < 1000; round++) {
            String rows = "1,"
                    + random.ints(12, 0, pieces.length).mapToObj(i -> pieces[i]).collect(Collectors.joining());
            Path file = file("id,text\n" + rows);

            Reading<Note> read = Reading.of(Csv.read(file), NOTE);

            String found = Stream.concat(
                            read.records.stream().map(Note::text),
                            read.rejected.stream().map(Rejected::text))
                    .collect(Collectors.joining());
            assertEquals(rows.replaceAll("[^x]", ""), found.replaceAll("[^x]", ""), rows);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+SUM(A1)", "-2+cmd|x", "@SUM(1,2)"})
    void whatASpreadsheetWouldRunIsWrittenAsText(String text) {
        assertEquals("'" + text, throughCsv(Csv.format(), text));
        assertEquals(text, throughCsv(Csv.format().verbatim(), text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-5", "+44(0)20 7946", "@handle", "- see (1)", "a=b", "'quoted", " padded "})
    void otherTextIsLeftAlone(String text) {
        assertEquals(text, throughCsv(Csv.format(), text));
    }

    @Test
    void aBadMessageLeavesTheDecoderUsable() {
        MessageFormat.Decoder<Note> decoder = Csv.format().decoder(NOTE);

        assertRefused(() -> decoder.decode("1,a\n2,b".getBytes(StandardCharsets.UTF_8)), "more than one row");
        assertEquals(new Note(1, "a"), decoder.decode("1,a\r\n".getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void aTypeWithoutColumnsIsRefused() {
        assertRefused(() -> Csv.format().encoder(RecordType.scalar(Kind.STRING, String.class)), "Outputs.lines");
    }

    private static String throughCsv(Csv.Format format, String text) {
        return format.decoder(NOTE)
                .decode(format.encoder(NOTE).encode(new Note(1, text)))
                .text();
    }

    private static byte[] mangle(byte[] good, Random random) {
        String syntax = "\"\n\r,;\t{}[]:\\-+.eE09 ";
        byte[] bytes = Arrays.copyOf(good, random.nextInt(10) == 0 ? 1 + random.nextInt(good.length) : good.length);
        for (int left = 1 + random.nextInt(5); left > 0; left--) {
            int at = random.nextInt(bytes.length);
            int from = random.nextInt(bytes.length);
            switch (random.nextInt(3)) {
                case 0 -> bytes[at] = (byte) random.nextInt();
                case 1 -> bytes[at] = (byte) syntax.charAt(random.nextInt(syntax.length()));
                default -> System.arraycopy(good, from, bytes, at, Math.min(9, bytes.length - Math.max(at, from)));
            }
        }
        return bytes;
    }
}
