package dev.fuseline.formats.read;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Input;
import dev.fuseline.io.Input.Status;
import dev.fuseline.io.Split;
import dev.fuseline.runtime.source.FileMark;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file that may grow, for ever. A quiet file is closed and looked at less and less often, so a folder may gather
 * thousands.
 */
final class FollowingReader<T> implements Input.Reader<T> {
    private static final long CLOSE_AFTER_NANOS = 2_000_000_000L;
    private static final long LONGEST_PAUSE_NANOS = 1_000_000_000L;

    private final Path file;
    private final RowReader<T> rows;

    // The file as it was before the reads that led to its end; null while it is missing.
    private @Nullable Stamp seen;
    private boolean reading;
    private boolean removed;
    private long quietSince = System.nanoTime();
    private long nextLook = quietSince;

    FollowingReader(Path file, RowReader<T> rows) {
        this.file = file;
        this.rows = rows;
    }

    @Override
    public Status read(Chunk<T> out) throws IOException, InterruptedException {
        reading = reading || hasChanged();
        Status status = reading ? rows.read(out) : Status.CAUGHT_UP;
        if (status == Status.MORE) {
            return status;
        }
        if (reading) {
            reading = false;
            removed = seen == null;
            quietSince = System.nanoTime();
        }
        // Gzip ends with each member, and is opened again if another is appended.
        if (rows.isOpen() && (removed || status == Status.END || System.nanoTime() - quietSince > CLOSE_AFTER_NANOS)) {
            rows.close();
        }
        return Status.CAUGHT_UP;
    }

    @Override
    public Split position() {
        return rows.position(removed);
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }

    private boolean hasChanged() throws IOException {
        long now = System.nanoTime();
        if (now - nextLook < 0) {
            return false;
        }
        nextLook = now + Math.min(LONGEST_PAUSE_NANOS, (now - quietSince) / 16);
        try {
            Stamp stamp = Stamp.of(file);
            if (stamp.equals(seen)) {
                return false;
            }
            String change = FileMark.change(file, rows.mark());
            if (change != null) {
                throw new ConnectorException("While the job was following it, " + file + " " + change
                        + ". Rotate by starting a file with a new name, in a folder that the job follows.");
            }
            if (seen != null && stamp.identity() != null && !stamp.identity().equals(seen.identity())) {
                // Another file with the same start has taken the name, as when an editor saves.
                rows.close();
            }
            seen = stamp;
            removed = false;
            return true;
        } catch (NoSuchFileException e) {
            // An open file can still be read to its end.
            seen = null;
            removed = !rows.isOpen();
            return rows.isOpen();
        } catch (IOException e) {
            throw FileInput.unreadable(file, e);
        }
    }
}
