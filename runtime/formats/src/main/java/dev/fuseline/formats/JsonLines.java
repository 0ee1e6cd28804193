package dev.fuseline.formats;

import dev.fuseline.formats.json.JsonEncoding;
import dev.fuseline.formats.json.JsonLinesFormat;
import dev.fuseline.formats.read.RowFormat;
import dev.fuseline.formats.write.RowEncoding;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.nio.file.Path;

/**
 * Files of one JSON value to a line. Properties match the record's fields by name, ignoring case, spaces, hyphens and
 * underscores, and other properties are ignored. Records, lists and maps nest.
 *
 * <pre>{@code
 * record Click(Instant time, String page, List<String> tags) {}
 *
 * @Source Input<Click> clicks() { return JsonLines.read(file); }
 * }</pre>
 */
public final class JsonLines {
    private JsonLines() {}

    /** The default options, from which to set others. */
    public static Format format() {
        return new Format(Settings.DEFAULT);
    }

    /** {@link TextFormat#read} with the default options. */
    public static <T> Input<T> read(Path path) {
        return format().read(path);
    }

    /** As {@link #read(Path)}. */
    public static <T> Input<T> read(String path) {
        return read(Path.of(path));
    }

    /** {@link TextFormat#watch} with the default options. */
    public static <T> Input<T> watch(Path path) {
        return format().watch(path);
    }

    /** {@link TextFormat#follow} with the default options. */
    public static <T> Input<T> follow(Path path) {
        return format().follow(path);
    }

    /** {@link TextFormat#write} with the default options. */
    public static <T> Output<T> write(Path file) {
        return format().write(file);
    }

    /** As {@link #write(Path)}. */
    public static <T> Output<T> write(String file) {
        return write(Path.of(file));
    }

    /** {@link TextFormat#writeParts} with the default options. */
    public static <T> Output<T> writeParts(Path folder) {
        return format().writeParts(folder);
    }

    /** As {@link #writeParts(Path)}. */
    public static <T> Output<T> writeParts(String folder) {
        return writeParts(Path.of(folder));
    }

    /** JSON Lines with its options. */
    public static final class Format extends TextFormat<Format> {
        private Format(Settings settings) {
            super(settings);
        }

        @Override
        Format with(Settings changed) {
            return new Format(changed);
        }

        @Override
        RowFormat rows() {
            return new JsonLinesFormat(settings.spelling());
        }

        @Override
        RowEncoding encoding() {
            return new JsonEncoding();
        }
    }
}
