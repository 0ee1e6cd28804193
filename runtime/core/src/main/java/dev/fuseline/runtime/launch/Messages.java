package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.JobFailedException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Everything that a launch says on standard error, with secrets hidden. Any thread may call it. */
final class Messages implements Consumer<String> {
    private final PrintStream err;
    private final Secrets secrets;

    // Set by the main thread before the job starts; read by the job's threads.
    private volatile @Nullable Terminal terminal;

    private volatile String last = "";

    Messages(PrintStream err, Secrets secrets) {
        this.err = err;
        this.secrets = secrets;
    }

    /** Turns the progress line on if standard error is a terminal, and says whether it is. */
    boolean startProgress() {
        terminal = Terminal.attach(err);
        return terminal != null;
    }

    void progress(String line) {
        Terminal attached = terminal;
        if (attached != null) {
            attached.show(secrets.apply(line));
        }
    }

    void endProgress() {
        Terminal attached = terminal;
        terminal = null;
        if (attached != null) {
            attached.detach();
        }
    }

    UnaryOperator<String> mask() {
        return secrets;
    }

    /** What was last said. */
    String last() {
        return last;
    }

    @Override
    public void accept(String text) {
        Terminal attached = terminal;
        PrintStream stream = attached == null ? err : attached.err();
        String masked = secrets.apply(text);
        last = masked;
        stream.println(masked);
        stream.flush();
    }

    /** The failure's message, and the stack trace of its cause unless the message says it all. */
    void failure(JobFailedException failure) {
        StringWriter text = new StringWriter().append(failure.getMessage());
        Throwable cause = failure.getCause();
        if (cause != null && !failure.isExplained()) {
            text.append(System.lineSeparator());
            cause.printStackTrace(new PrintWriter(text));
        }
        accept(text.toString().stripTrailing());
    }
}
