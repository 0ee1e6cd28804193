package dev.fuseline.conformance.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.plan.OptionText;
import dev.fuseline.testsupport.JavaProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a generated {@code main} reads its command line and its configuration file. */
class OptionsTest {
    @TempDir
    Path folder;

    @Test
    void defaultsApplyAndOnlyResultsGoToStandardOutput() throws Exception {
        JavaProcess job = echo("--name Ada").exitsWith(0);

        assertEquals("[Ada, 10, 0.5, false, PT5S, FAST_LANE, [a.txt], urn:none]\n", job.out());
        assertTrue(job.err().matches("Echo finished in .*: 1 record read.*\\.\n"), job.err());
    }

    @Test
    void readsEveryTypeOfParameter() throws Exception {
        JavaProcess job = echo("--name=--x --max-price -1_000 --ratio 1e-2 --loud --delay 1.5m --lane SLOW_LANE"
                + " --files a,b c --files d\\,e --target urn:there");

        assertEquals(
                "[--x, -1000, 0.01, true, PT1M30S, SLOW_LANE, [a, b, c, d,e], urn:there]\n",
                job.exitsWith(0).out());
    }

    @Test
    void helpListsTheParametersAndEveryOptionThatJavacReserves() throws Exception {
        String help = echo("--help").exitsWith(0).out();

        assertTrue(help.startsWith("Usage: EchoJob --name TEXT [options]\n"), help);
        assertTrue(help.contains("whom to greet (required)"), help);
        assertTrue(help.contains("--lane fast-lane|slow-lane"), help);
        Matcher options = Pattern.compile("(?m)^  --([a-z-]+)").matcher(help.substring(help.indexOf("every job")));
        assertEquals(
                OptionText.RESERVED,
                options.results().map(option -> option.group(1)).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --loud                            | --name is required: whom to greet
            --name a --max-prise 1            | Unknown option --max-prise. Did you mean --max-price?
            --name a --name b                 | --name is given twice.
            --name                            | --name needs a value.
            --name a b                        | "b" belongs to no option.
            --name a --max-price 3000000000   | --max-price takes a whole number from -2147483648 to 2147483647
            --name a --delay 5                | --delay takes a duration such as 250ms
            --name a --lane bus               | --lane takes one of fast-lane, slow-lane, not "bus".
            --name a --parallelism 0          | --parallelism takes a whole number from 1 to 1024, not "0".
            --name a --memory 512             | --memory takes a size with a unit
            --explain=xml                     | --explain takes text, json or mermaid
            --name a --checkpoint-interval 1s | --checkpoint-interval needs --checkpoint-dir.
            --name a --web=70000              | --web takes a port, or HOST:PORT
            --name a --web                    | Add the dependency dev.fuseline:fuseline-web
            --name a --flink                  | Add the dependency dev.fuseline:fuseline-flink
            --config absent.properties        | absent.properties: it does not exist.
            """)
    void wrongUsageIsNamedAndExitsWithTwo(String args, String message) throws Exception {
        JavaProcess job = echo(args).exitsWith(2);

        assertTrue(job.err().contains(message), job.err());
        assertEquals("", job.out());
    }

    @Test
    void theCommandLineWinsOverAFileSavedOnWindows() throws Exception {
        configure("\uFEFFname = Zoë  \r\n# A comment\r\n\r\nmax-price: 7\r\nloud\r\nfiles=a, b\r\n");

        JavaProcess job = echo("--config job.properties --max-price 8").exitsWith(0);

        assertEquals("[Zoë, 8, 0.5, true, PT5S, FAST_LANE, [a, b], urn:none]\n", job.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paralelism=2           | Unknown option paralelism in job.properties. Did you mean parallelism?
            slots=many             | slots in job.properties takes a whole number
            target = "urn:a"       | line 1 has its value in quotes
            explain=json           | job.properties cannot hold explain
            slots=2;slots=3        | job.properties sets slots twice
            files=C:\\data\\new.csv | line 1 has a single backslash
            """)
    void aMistakeInTheFileIsNamed(String lines, String message) throws Exception {
        configure(lines.replace(';', '\n'));

        String err = echo("--name a --config job.properties").exitsWith(2).err();

        assertTrue(err.contains(message), err);
    }

    @Test
    void aFileOverTheLimitIsRefused() throws Exception {
        configure("#".repeat(2 << 20));

        assertTrue(echo("--config job.properties").exitsWith(2).err().contains("it is larger than 1 MB"));
    }

    private void configure(String text) throws IOException {
        Files.writeString(folder.resolve("job.properties"), text);
    }

    private JavaProcess echo(String args) throws IOException {
        return JavaProcess.start(folder, EchoJob.class, args.split(" "));
    }
}
