package dev.fuseline.runtime.launch;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one progress line at the foot of a terminal that the job prints to as well.
 *
 * <p>While it is attached, the standard streams that lead to the terminal erase the line before they write. This
 * object's monitor orders their writes with the drawing, and guards the fields.
 */
final class Terminal {
    private static final String ERASE_LINE = "\r\033[K";
    private static final String WRAP_OFF = "\033[?7l";
    private static final String WRAP_ON = "\033[?7h";

    private final PrintStream plainOut;
    private final PrintStream plainErr;
    private final PrintStream erasingErr;
    private String shown = "";
    private boolean midLine;

    Terminal(PrintStream out, PrintStream err) {
        plainOut = out;
        plainErr = err;
        erasingErr = erasing(err, "stderr");
    }

    /** Takes over the standard streams; null if {@code err} is not standard error on a terminal that can erase. */
    @SuppressWarnings("ReferenceEquality") // Only the process's own stream can be a terminal.
    static @Nullable Terminal attach(PrintStream err) {
        if (err != System.err || !isTerminal(2) || "dumb".equals(System.getenv("TERM"))) {
            return null;
        }
        Terminal terminal = new Terminal(System.out, err);
        System.setErr(terminal.erasingErr);
        if (isTerminal(1)) {
            System.setOut(terminal.erasing(System.out, "stdout"));
        }
        return terminal;
    }

    void detach() {
        erase();
        System.setOut(plainOut);
        System.setErr(plainErr);
    }

    PrintStream err() {
        return erasingErr;
    }

    /** Draws the line, unless it is there already or somebody is in the middle of a line of their own. */
    synchronized void show(String line) {
        if (midLine || line.equals(shown)) {
            return;
        }
        StringBuilder text = new StringBuilder(ERASE_LINE + WRAP_OFF);
        for (int i = 0; i < line.length(); i++) {
            text.append(Character.isISOControl(line.charAt(i)) ? '?' : line.charAt(i));
        }
        plainErr.print(text.append(WRAP_ON));
        plainErr.flush();
        shown = line;
    }

    private synchronized void erase() {
        if (!shown.isEmpty()) {
            plainErr.print(ERASE_LINE);
            plainErr.flush();
            shown = "";
        }
    }

    private synchronized void write(PrintStream target, byte[] bytes, int offset, int length) throws IOException {
        if (length > 0) {
            erase();
            target.write(bytes, offset, length);
            midLine = bytes[offset + length - 1] != '\n';
            if (target.checkError()) {
                throw new IOException("The terminal is closed.");
            }
        }
    }

    PrintStream erasing(PrintStream target, String name) {
        OutputStream stream = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                Terminal.this.write(target, bytes, offset, length);
            }
        };
        // Java 17 has no PrintStream.charset(); these properties are where the standard streams get theirs.
        String encoding = System.getProperty(name + ".encoding", System.getProperty("sun." + name + ".encoding"));
        return new PrintStream(stream, false, encoding == null ? Charset.defaultCharset() : Charset.forName(encoding));
    }

    /** Java can only ask about standard input and output together, so this asks Linux about each where it can. */
    @SuppressWarnings("SystemConsoleNull") // Null without a terminal on Java 17 to 21 and from 25.
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException e) {
            int java = Runtime.version().feature();
            return (java < 22 || java > 24) && System.console() != null;
        }
    }
}
