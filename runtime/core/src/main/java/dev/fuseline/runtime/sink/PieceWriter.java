package dev.fuseline.runtime.sink;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Output;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Appends one subtask's records to its piece of an {@link AtomicFileOutput}, and carries the pieces it inherited. */
final class PieceWriter<T> implements Output.Writer<T> {
    private final AtomicFileOutput<T> output;
    private final AtomicFileOutput.Encoding<T> encoding;
    private final Output.Context<T> context;
    private final Path staging;

    /** The first is the one being written. It stays first, because the first piece of subtask 0 has the header. */
    private final List<Piece> pieces = new ArrayList<>();

    private @Nullable PieceStream stream;
    private AtomicFileOutput.@Nullable Encoder<T> encoder;
    private boolean named;

    PieceWriter(
            AtomicFileOutput<T> output,
            AtomicFileOutput.Encoding<T> encoding,
            Output.Context<T> context,
            Path staging) {
        this.output = output;
        this.encoding = encoding;
        this.context = context;
        this.staging = staging;
    }

    @Override
    public void restore(byte[] state) throws IOException {
        for (Piece piece : Piece.read(state)) {
            Path path = piece.in(staging);
            if (Files.exists(path) ? Files.size(path) < piece.length() : !(piece.last() && output.exists())) {
                throw output.lost(staging);
            }
            pieces.add(piece);
        }
    }

    @Override
    public void start() {
        // A resumed writer waits for a record: if none comes, the file may be in place already.
        if (pieces.isEmpty() && context.subtask() == 0) {
            begin();
        }
    }

    @Override
    public void write(T record) {
        try {
            (encoder != null ? encoder : begin()).write(record);
        } catch (IOException e) {
            throw output.failure(e);
        }
    }

    @Override
    public byte @Nullable [] prepare(boolean last) {
        try {
            if (encoder != null && stream != null) {
                encoder.flush();
                pieces.set(0, new Piece(pieces.get(0).name(), stream.settle(context.checkpointing()), last));
                if (context.checkpointing() && !named) {
                    AtomicFileOutput.syncFolder(staging);
                    AtomicFileOutput.syncFolder(staging.resolveSibling("."));
                    named = true;
                }
            }
        } catch (IOException e) {
            throw output.failure(e);
        }
        for (int i = 0; last && i < pieces.size(); i++) {
            pieces.set(i, new Piece(pieces.get(i).name(), pieces.get(i).length(), true));
        }
        return null;
    }

    @Override
    public byte @Nullable [] state() {
        return pieces.isEmpty() ? null : Piece.write(pieces);
    }

    @Override
    public void close() throws IOException {
        if (stream != null) {
            stream.close();
        }
    }

    private AtomicFileOutput.Encoder<T> begin() {
        try {
            boolean startOfFile = pieces.isEmpty() && context.subtask() == 0;
            if (pieces.isEmpty()) {
                pieces.add(create());
            }
            Piece piece = pieces.get(0);
            FileChannel channel = FileChannel.open(piece.in(staging), StandardOpenOption.WRITE);
            stream = new PieceStream(channel, output.compressed());
            channel.truncate(piece.length()).position(piece.length());
            encoder = encoding.open(context, stream, startOfFile);
            return encoder;
        } catch (IOException e) {
            throw output.failure(e);
        }
    }

    private Piece create() throws IOException {
        Files.createDirectories(staging);
        if (Files.getFileAttributeView(staging, PosixFileAttributeView.class) != null) {
            // The file that is being replaced may be private.
            Files.setPosixFilePermissions(staging, PosixFilePermissions.fromString("rwx------"));
        }
        String sink = Integer.toHexString(context.operator().hashCode()) + "-";
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Piece piece = new Piece(sink + context.subtask() + "-" + unique, 0, false);
        Files.createFile(piece.in(staging));
        try (DirectoryStream<Path> others = Files.newDirectoryStream(staging)) {
            for (Path other : others) {
                if (!String.valueOf(other.getFileName()).startsWith(sink)) {
                    throw new ConnectorException("Two sinks of this job write " + output.describe()
                            + ", and one would replace the other's records. Give each its own file.");
                }
            }
        }
        return piece;
    }
}
