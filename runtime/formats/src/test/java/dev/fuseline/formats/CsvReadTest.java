package dev.fuseline.formats;

import static dev.fuseline.formats.Fixtures.NOTE;
import static dev.fuseline.formats.Fixtures.ORDER;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.formats.Fixtures.Note;
import dev.fuseline.formats.Fixtures.Order;
import dev.fuseline.io.Input;
import dev.fuseline.io.Rejected;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvReadTest extends FileTestBase {
    private static final String HEADER = "id,customerName,price,day\n";
    private static final String CLEAN = HEADER + "1,Zoë,1234.50,2024-03-04\n2,Li,0.99,2024-12-25\n";
    private static final List<Order> ORDERS = List.of(
            new Order(1, "Zoë", new BigDecimal("1234.50"), LocalDate.of(2024, 3, 4)),
            new Order(2, "Li", new BigDecimal("0.99"), LocalDate.of(2024, 12, 25)));

    static Stream<String> savedByPeople() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                "\ufeff" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(',', '|'),
                CLEAN.replace(",", " , "),
                CLEAN.replace("\n", ",\n"),
                "sep=^\n" + CLEAN.replace(',', '^'),
                "Orders, by day\n,,,\n" + CLEAN.replace("\n", "\n\n,,,\n"),
                "Day,Remark,Customer Name,ID,PRICE\n2024-03-04,x,Zoë,1,1234.50\n2024-12-25,,Li,2,0.99\n",
                "id;customer_name;price;day\n1;Zoë;1.234,50;04.03.2024\n2;Li;0,99;25.12.2024\n",
                "id;customer-name;price;day\n1;Zoë;1 234,50;04/03/2024\n2;Li;0,99;25/12/2024\n",
                HEADER + "1,Zoë,\"1,234.50\",3/4/2024\n2,Li,0.99,12/25/2024\n",
                HEADER + "1.0,Zoë,1234.50,4 Mar 2024\n2,Li,.99,\"December 25, 2024\"\n",
                HEADER + "\"1\", \"Zoë\",\"1234.50\",\"2024/03/04\"\n2,Li,0.99,2024-12-25 00:00:00\n");
    }

    @ParameterizedTest
    @MethodSource("savedByPeople")
    void readsAFileAsPeopleSaveIt(String text) throws Exception {
        assertEquals(ORDERS, orders(text).clean());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheCharsetEvenUnderGzip(String charset) throws Exception {
        byte[] bytes = ("\ufeff" + CLEAN).getBytes(charset);

        assertEquals(ORDERS, Reading.of(Csv.read(file(bytes)), ORDER).clean());
        assertEquals(ORDERS, Reading.of(Csv.read(file(gzip(bytes))), ORDER).clean());
    }

    @Test
    void bytesThatAreNotUtf8NameTheOption() throws Exception {
        Path latin = file(CLEAN.getBytes(StandardCharsets.ISO_8859_1));

        assertContains(
                Reading.of(Csv.read(latin), ORDER).reasons().toString(), "2: the bytes are not UTF-8", "charset(");
        assertEquals(
                ORDERS,
                Reading.of(Csv.format().charset(StandardCharsets.ISO_8859_1).read(latin), ORDER)
                        .clean());
    }

    @Test
    void anAmbiguousDateNeedsAnOption() throws Exception {
        Path file = file(HEADER + "1,a,1,03/04/2024\n");

        assertEquals(
                List.of("2: column \"day\": \"03/04/2024\" is ambiguous: add the option dayFirst() or monthFirst()"),
                Reading.of(Csv.read(file), ORDER).reasons());
        assertEquals(4, first(Csv.format().dayFirst().read(file)).day().getMonthValue());
        assertEquals(3, first(Csv.format().monthFirst().read(file)).day().getMonthValue());
    }

    @Test
    void anAmbiguousNumberNeedsAnOption() throws Exception {
        Path file = file("id;customerName;price;day\n1;a;1,234;\n");

        assertContains(
                Reading.of(Csv.read(file), ORDER).reasons().toString(), "\"1,234\" is ambiguous", "decimalComma()");
        assertEquals(
                new BigDecimal("1.234"),
                first(Csv.format().decimalComma().read(file)).price());
        assertEquals(
                new BigDecimal("1234"),
                first(Csv.format().decimalPoint().read(file)).price());
        assertEquals(
                new BigDecimal("1.234"),
                first(Csv.read(file(HEADER + "1,a,1.234,\n"))).price());
    }

    @ParameterizedTest
    @ValueSource(strings = {"(1.234,5)", "1234,5-", "-1'234.5", "\u22121234.5", "-1.2345e3"})
    void readsANegativeAmount(String amount) throws Exception {
        Path file = file("id;customerName;price;day\n1;a;" + amount + ";\n");

        assertEquals(new BigDecimal("-1234.5"), first(Csv.read(file)).price());
    }

    @Test
    void nullWordsAreNullExceptInText() throws Exception {
        assertEquals(
                List.of(new Order(1, "NA", null, null), new Order(2, "", null, null)),
                orders(HEADER + "1,NA,NA,null\n2,,,\n").clean());
    }

    @Test
    void aBadRowCostsNoOther() throws Exception {
        Reading<Order> read = orders(HEADER + """
                1,"two
                lines",1,
                x,a,1,
                ,a,1,
                2,a,b,1,
                3,a
                4,"a"b,1,
                -5,a,1,
                6,a,1,2023-02-30
                7,5" nail,1,
                """);

        assertEquals(List.of(1L, 7L), read.records.stream().map(Order::id).toList());
        assertEquals(
                List.of(4L, 5L, 6L, 7L, 8L, 9L, 10L),
                read.rejected.stream().map(Rejected::line).toList());
        assertEquals("x,a,1,", read.rejected.get(0).text());
        assertContains(
                read.reasons().toString(),
                "4: column \"id\": \"x\" is not a number",
                "5: column \"id\": the cell is empty",
                "6: the row has 5 cells, not 4",
                "7: the row has 2 cells",
                "text after a closing quote",
                "negative id",
                "\"2023-02-30\" is not a valid date");
    }

    @Test
    void aMissingColumnIsRefusedBeforeAnyRow() throws Exception {
        file(CLEAN);
        Path second = file("id,customer,price,day\n");

        assertRefused(
                () -> new Reading<>(Csv.read(folder), ORDER, 1).splits(),
                second + ":1: no column for \"customerName\"",
                "\"customer\"");
    }

    @Test
    void optionsDescribeOtherFiles() throws Exception {
        Input<Note> input = Csv.format().noHeader().separator(':').keepSpaces().read(file("1: a,b \n"));

        assertEquals(List.of(new Note(1, " a,b ")), Reading.of(input, NOTE).clean());
    }

    @Test
    void aRowPastTheLimitIsRejectedWithItsStartOnly() throws Exception {
        Path file = file("id,text\n1," + "x".repeat(300_000) + "\n2,short\n");

        Reading<Note> read = Reading.of(Csv.format().maxRowBytes(20_000).read(file), NOTE);

        assertEquals(List.of(new Note(2, "short")), read.records);
        assertContains(read.reasons().toString(), "2: the row is longer than the limit of 20000 bytes");
        assertEquals(1024, read.rejected.get(0).bytes().length);
    }

    @Test
    void aQuoteThatSwallowsTheFileIsRefused() throws Exception {
        Path file = file("id,text\n1,\"open\n" + "2,row\n".repeat(10_000));

        assertRefused(() -> Reading.of(Csv.format().maxRowBytes(20_000).read(file), NOTE), ":2: a quote is not closed");
    }

    @Test
    void whatIsNoTextFileIsRefused() throws Exception {
        byte[] packed = gzip(CLEAN.getBytes(StandardCharsets.UTF_8));

        assertRefused(() -> Reading.of(Csv.read(file(Arrays.copyOf(packed, 40))), ORDER), "cut short");
        assertRefused(() -> orders("PK\3\4 and so on"), "workbook");
        assertRefused(() -> Reading.of(Csv.read(folder.resolve("absent")), ORDER), "absent: no such file");
    }

    @Test
    void anEmptyFileHasNoRows() throws Exception {
        assertEquals(List.of(), orders("").clean());
        assertEquals(List.of(), orders("\n\n").clean());
        assertEquals(List.of(), orders(HEADER).clean());
    }

    private Reading<Order> orders(String text) throws Exception {
        return Reading.of(Csv.read(file(text)), ORDER);
    }

    private static Order first(Input<Order> input) throws Exception {
        return Reading.of(input, ORDER).clean().get(0);
    }
}
