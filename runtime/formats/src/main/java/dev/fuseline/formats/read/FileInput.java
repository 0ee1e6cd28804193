package dev.fuseline.formats.read;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import dev.fuseline.runtime.source.FileMark;
import dev.fuseline.runtime.source.InputFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The records of files in a {@link RowFormat}. Each file is a sequence, and offsets are those of its {@link TextFile}.
 *
 * @param <T> the type of the records
 */
public final class FileInput<T> implements Input<T> {
    private static final Duration LOOK_EVERY = Duration.ofMillis(500);
    private static final long SETTLED_AFTER_MILLIS = 1000;
    private static final long SMALLEST_SPLIT = 64 * 1024;

    private final InputFiles files;
    private final Mode mode;
    private final RowFormat format;
    private final Charset charset;
    private final int maxRowBytes;

    /** What may change while the job runs. */
    public enum Mode {
        /** Nothing. */
        ONCE,
        /** Whole files appear. */
        WATCH,
        /** Files appear and grow. */
        FOLLOW
    }

    public FileInput(Path path, Mode mode, RowFormat format, Charset charset, int maxRowBytes) {
        this.files = new InputFiles(path);
        this.mode = mode;
        this.format = format;
        this.charset = charset;
        this.maxRowBytes = maxRowBytes;
    }

    @Override
    public List<Split> splits(Context<T> context) throws Exception {
        format.check(context.type());
        Map<Path, Long> sizes = mode == Mode.ONCE ? listAll() : listNew(context.shared(Seen.class, Seen::new).stamps);
        long total = 0;
        for (long size : sizes.values()) {
            total += size;
        }
        // A reader that starts within a CSV file first scans for quotes up to there, so splits are few.
        long splitBytes = Math.max(SMALLEST_SPLIT, total / context.parallelism() + 1);
        List<Split> splits = new ArrayList<>();
        for (Map.Entry<Path, Long> file : sizes.entrySet()) {
            try {
                addSplits(file.getKey(), file.getValue(), splitBytes, context, splits);
            } catch (IOException e) {
                throw unreadable(file.getKey(), e);
            }
        }
        return splits;
    }

    @Override
    public void checkResume(Split position, Context<T> context) {
        Path file = Path.of(position.sequence());
        Place place = Place.of(position);
        if (!place.removed() || Files.exists(file)) {
            FileMark.check(file, place.mark());
        }
        try {
            // The check above lets a file grow.
            if (mode == Mode.WATCH && !Arrays.equals(place.mark(), FileMark.whole(file))) {
                throw changedAfterTaken(file);
            }
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    @Override
    public Reader<T> open(Split split, Context<T> context) {
        TextFile file = textFile(Path.of(split.sequence()));
        RowReader<T> rows = new RowReader<>(file, format, split, maxRowBytes, context);
        return mode == Mode.FOLLOW ? new FollowingReader<>(file.path(), rows) : rows;
    }

    @Override
    public boolean bounded() {
        return mode == Mode.ONCE;
    }

    @Override
    public boolean blocking() {
        return false;
    }

    @Override
    public @Nullable Duration discoveryInterval() {
        return mode == Mode.ONCE ? null : LOOK_EVERY;
    }

    @Override
    public boolean reads(Path file) {
        return files.contains(file);
    }

    @Override
    public String describe() {
        return files.toString();
    }

    static ConnectorException unreadable(Path file, IOException e) {
        return new ConnectorException("Cannot read " + file + ": " + InputFiles.reason(e) + ".", e);
    }

    private Map<Path, Long> listAll() {
        Map<Path, Long> sizes = new LinkedHashMap<>();
        for (Path file : files.list()) {
            try {
                sizes.put(file, Files.size(file));
            } catch (IOException e) {
                throw unreadable(file, e);
            }
        }
        return sizes;
    }

    private Map<Path, Long> listNew(Map<Path, Stamp> seen) {
        Map<Path, Long> sizes = new LinkedHashMap<>();
        for (Path file : files.listExpectingMore()) {
            try {
                if (mode == Mode.WATCH || !seen.containsKey(file)) {
                    Stamp stamp = Stamp.of(file);
                    if (isNew(file, stamp, seen.get(file))) {
                        seen.put(file, stamp);
                        sizes.put(file, stamp.size());
                    }
                }
            } catch (NoSuchFileException e) {
                // Renamed since it was listed.
            } catch (IOException e) {
                throw unreadable(file, e);
            }
        }
        return sizes;
    }

    private boolean isNew(Path file, Stamp now, @Nullable Stamp earlier) {
        if (earlier == null) {
            // A file that is being copied in is left alone until it has been quiet for a moment.
            return mode == Mode.FOLLOW || Math.abs(System.currentTimeMillis() - now.millis()) >= SETTLED_AFTER_MILLIS;
        }
        if (!earlier.equals(now)) {
            throw changedAfterTaken(file);
        }
        return false;
    }

    private static ConnectorException changedAfterTaken(Path file) {
        return new ConnectorException(file + " changed after the job had taken it as whole. Give each file a new name,"
                + " with a dot before it until it is complete, or use follow(...) for files that grow.");
    }

    private void addSplits(Path file, long size, long splitBytes, Context<T> context, List<Split> splits)
            throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new ConnectorException(
                    "Cannot read " + file + " as " + format.name() + ": it is a pipe or a device. Save it as a file.");
        }
        TextFile text = textFile(file);
        // This refuses a file that lacks a column, before any row flows.
        format.layout(text, context.type());
        boolean marked = mode != Mode.FOLLOW && context.checkpointing();
        Place start = new Place(false, 0, false, marked ? FileMark.whole(file) : Place.NO_MARK);
        String sequence = InputFiles.sequence(file);
        if (mode == Mode.FOLLOW || size == 0 || !text.isPlain()) {
            splits.add(start.in(Split.of(sequence)));
            return;
        }
        long count = context.ordered() || mode == Mode.WATCH ? 1 : (size + splitBytes - 1) / splitBytes;
        for (Split split : InputFiles.cutInto(file, size, count)) {
            splits.add(start.in(split));
        }
    }

    private TextFile textFile(Path file) {
        return new TextFile(file, charset, mode == Mode.FOLLOW);
    }

    /** The files that earlier looks found. Only the thread that looks uses it. */
    private static final class Seen implements AutoCloseable {
        final Map<Path, Stamp> stamps = new HashMap<>();

        @Override
        public void close() {}
    }
}
