package dev.fuseline.formats;

import dev.fuseline.formats.read.FileInput;
import dev.fuseline.formats.read.FileInput.Mode;
import dev.fuseline.formats.read.RowFormat;
import dev.fuseline.formats.text.Spelling.DateOrder;
import dev.fuseline.formats.text.Spelling.DecimalMark;
import dev.fuseline.formats.write.MessageEncoder;
import dev.fuseline.formats.write.PartitionKey;
import dev.fuseline.formats.write.PartsOutput;
import dev.fuseline.formats.write.RowEncoding;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.sink.AtomicFileOutput;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Objects;

/**
 * A format with its options. It is immutable: each option returns a new format, and the chain ends in an input or an
 * output.
 *
 * <pre>{@code
 * @Source Input<Order> orders() { return Csv.format().dayFirst().decimalComma().read(file); }
 * }</pre>
 *
 * @param <F> the format itself
 */
public abstract sealed class TextFormat<F extends TextFormat<F>> implements MessageFormat
        permits Csv.Format, JsonLines.Format {
    private static final int HIGHEST_ROW_LIMIT = 1 << 29;

    final Settings settings;

    TextFormat(Settings settings) {
        this.settings = settings;
    }

    abstract F with(Settings changed);

    abstract RowFormat rows();

    abstract RowEncoding encoding();

    /**
     * Reads a file, every file under a folder, or the matches of a glob, gzipped or not, in parallel. After a restart
     * reading goes on where the checkpoint says; a file that was replaced or truncated since is refused.
     */
    public final <T> Input<T> read(Path path) {
        return input(path, Mode.ONCE);
    }

    /**
     * Reads the files under a folder, or the matches of a glob, and then each new one. Unbounded. A file must be whole
     * when it appears: one that changes afterwards fails the job.
     */
    public final <T> Input<T> watch(Path path) {
        return input(path, Mode.WATCH);
    }

    /**
     * Reads a file, or those of a folder or a glob, as they grow and as new ones appear. Unbounded. A row is read once
     * its line break is there. A file that is truncated or replaced fails the job.
     */
    public final <T> Input<T> follow(Path path) {
        return input(path, Mode.FOLLOW);
    }

    /**
     * Writes one file of UTF-8, which appears whole when the job ends, or not at all. It replaces an existing file,
     * unless that is one of the job's inputs. A name that ends in {@code .gz} is compressed. Exactly once.
     */
    public final <T> Output<T> write(Path file) {
        if (!settings.partitionKeys().isEmpty()) {
            throw new ConnectorException("One file cannot be partitioned: use writeParts(folder) for " + file + ".");
        }
        return new AtomicFileOutput<>(
                Objects.requireNonNull(file, "file"), encoding().forFile());
    }

    /**
     * Writes files into a folder, and commits them as the job runs: at each checkpoint, or else {@link #commitEvery}. A
     * name that starts with a dot is not committed yet. A folder that holds another job's parts is refused. Exactly
     * once.
     */
    public final <T> Output<T> writeParts(Path folder) {
        return new PartsOutput<>(
                Objects.requireNonNull(folder, "folder"),
                encoding(),
                settings.partitionKeys(),
                settings.spelling().zone(),
                settings.commitEvery());
    }

    @Override
    public final <T> Decoder<T> decoder(RecordType<T> type) {
        rows().check(type);
        return rows().messageDecoder(type);
    }

    @Override
    public final <T> Encoder<T> encoder(RecordType<T> type) {
        encoding().check(type);
        return new MessageEncoder<>(encoding(), type);
    }

    /** Reads files in this charset, unless they start with a byte-order mark. The default is UTF-8. */
    public final F charset(Charset charset) {
        return with(settings.withCharset(Objects.requireNonNull(charset, "charset")));
    }

    /** Rejects rows longer than this, in bytes of UTF-8 with the line break. The default is 16 MiB. */
    public final F maxRowBytes(int bytes) {
        if (bytes < 1 || bytes > HIGHEST_ROW_LIMIT) {
            throw new ConnectorException("maxRowBytes is from 1 to " + HIGHEST_ROW_LIMIT + ", not " + bytes + ".");
        }
        return with(settings.withMaxRowBytes(bytes));
    }

    /** Reads {@code 1,234} as 1234, and {@code 1.234} as a fraction. */
    public final F decimalPoint() {
        return with(settings.withSpelling(settings.spelling().withMark(DecimalMark.POINT)));
    }

    /** Reads {@code 1.234} as 1234, and {@code 1,234} as a fraction. CSV is written that way too. */
    public final F decimalComma() {
        return with(settings.withSpelling(settings.spelling().withMark(DecimalMark.COMMA)));
    }

    /** Reads {@code 03/04/2024} as 3 April. */
    public final F dayFirst() {
        return with(settings.withSpelling(settings.spelling().withOrder(DateOrder.DAY_FIRST)));
    }

    /** Reads {@code 03/04/2024} as 4 March. */
    public final F monthFirst() {
        return with(settings.withSpelling(settings.spelling().withOrder(DateOrder.MONTH_FIRST)));
    }

    /** The zone of times that name none, and of {@link #partitionByTime}. The default is UTC. */
    public final F zone(ZoneId zone) {
        return with(settings.withSpelling(settings.spelling().withZone(Objects.requireNonNull(zone, "zone"))));
    }

    /** Reads dates by a pattern of {@link java.time.format.DateTimeFormatter}, such as {@code "dd/MM/yy[ HH:mm]"}. */
    public final F datePattern(String pattern) {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        try {
            builder.appendPattern(pattern);
        } catch (IllegalArgumentException e) {
            throw new ConnectorException("\"" + pattern + "\" is not a date pattern: " + e.getMessage() + ".", e);
        }
        // Only a strict resolver refuses 30 February, and it needs an era for "yyyy".
        builder.parseDefaulting(ChronoField.ERA, 1);
        return with(settings.withSpelling(settings.spelling()
                .withDatePattern(builder.toFormatter(Locale.US).withResolverStyle(ResolverStyle.STRICT))));
    }

    /** Reads a number in a time field as so many seconds, milliseconds or other units since 1970. */
    public final F epochUnit(ChronoUnit unit) {
        if (unit.compareTo(ChronoUnit.DAYS) > 0) {
            throw new ConnectorException("epochUnit is from NANOS to DAYS, not " + unit.name() + ".");
        }
        return with(settings.withSpelling(settings.spelling().withEpochUnit(unit)));
    }

    /** Puts parts in a folder for each value of a field, such as {@code carrier=UA}. Further calls nest folders. */
    public final F partitionBy(String fieldPath) {
        return with(settings.withPartitionKey(new PartitionKey(fieldPath, null)));
    }

    /**
     * Puts parts in a folder for each minute, hour, day, month or year of a field, such as {@code time=2024-03-04}. The
     * field holds a date, a time or epoch milliseconds.
     */
    public final F partitionByTime(String fieldPath, ChronoUnit unit) {
        return with(settings.withPartitionKey(new PartitionKey(fieldPath, Objects.requireNonNull(unit, "unit"))));
    }

    /** How often a job without checkpoints commits parts. The default is two seconds. */
    public final F commitEvery(Duration interval) {
        if (interval.isNegative() || interval.isZero()) {
            throw new ConnectorException("commitEvery needs a positive duration, not " + interval + ".");
        }
        return with(settings.withCommitEvery(interval));
    }

    private <T> Input<T> input(Path path, Mode mode) {
        return new FileInput<>(
                Objects.requireNonNull(path, "path"), mode, rows(), settings.charset(), settings.maxRowBytes());
    }
}
