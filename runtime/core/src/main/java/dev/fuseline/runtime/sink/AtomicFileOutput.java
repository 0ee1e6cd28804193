package dev.fuseline.runtime.sink;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.source.InputFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;

/**
 * One file that appears whole when the job ends, or not at all. A name that ends in {@code .gz} is compressed.
 *
 * @param <T> the type of the records
 */
public final class AtomicFileOutput<T> implements Output<T> {
    /*
     * Each writer appends to a piece in a hidden folder beside the target, and a checkpoint holds the pieces' lengths.
     * finish() cuts the first piece back to its length, appends the others, and renames it. Until the rename all of
     * that can be repeated; after it, the first piece is missing and the target has the pieces' total length.
     */

    /** How records become bytes. */
    public interface Encoding<T> {
        /**
         * Starts writing to {@code out}, which is buffered and which the encoder must not close.
         *
         * @param startOfFile true if these are the file's first bytes, where a header belongs
         */
        Encoder<T> open(Output.Context<T> context, OutputStream out, boolean startOfFile) throws IOException;

        /** Refuses, at launch, records that cannot be written. */
        default void check(Output.Context<T> context) {}
    }

    /** Writes the records of one subtask. */
    public interface Encoder<T> {
        void write(T record) throws IOException;

        /** Passes on whatever the encoder itself has buffered. */
        default void flush() throws IOException {}
    }

    private final Path file;
    private final Encoding<T> encoding;

    public AtomicFileOutput(Path file, Encoding<T> encoding) {
        this.file = file;
        this.encoding = encoding;
    }

    @Override
    public Guarantee guarantee() {
        return Guarantee.EXACTLY_ONCE;
    }

    @Override
    public String describe() {
        return file.toString();
    }

    @Override
    public void check(Context<T> context) {
        encoding.check(context);
        if (Files.exists(file)) {
            if (!Files.isRegularFile(file)) {
                throw new ConnectorException("Cannot write " + file + ": it is "
                        + (Files.isDirectory(file) ? "a folder. Name a file in it." : "a device or a pipe."));
            }
            if (context.isJobInput(file)) {
                throw new ConnectorException("Cannot write " + file + ": it is one of this job's inputs.");
            }
        }
        requireWritable(file.toAbsolutePath().resolveSibling(""), file);
    }

    /** Refuses {@code target} unless {@code parent} is a folder that can be written to, or can be made one. */
    public static void requireWritable(Path parent, Path target) {
        Path folder = parent;
        while (folder != null && !Files.exists(folder)) {
            folder = folder.getParent();
        }
        if (folder != null && !(Files.isDirectory(folder) && Files.isWritable(folder))) {
            throw new ConnectorException("Cannot write " + target + ": " + folder
                    + (Files.isDirectory(folder) ? " is not writable." : " is not a folder."));
        }
    }

    @Override
    public Writer<T> open(Context<T> context) {
        try {
            return new PieceWriter<>(this, encoding, context, staging(context));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void finish(Context<T> context, List<byte[]> states) {
        List<Piece> pieces = new ArrayList<>();
        long total = 0;
        for (byte[] state : states) {
            for (Piece piece : Piece.read(state)) {
                pieces.add(piece);
                total += piece.length();
            }
        }
        try {
            Path staging = staging(context);
            Path target = target();
            if (!pieces.isEmpty() && Files.exists(pieces.get(0).in(staging))) {
                Path whole = join(pieces, staging);
                keepPermissions(target, whole);
                Files.move(whole, target, StandardCopyOption.ATOMIC_MOVE);
                syncFolder(target.resolveSibling("."));
            } else if (!Files.exists(target) || Files.size(target) != total) {
                throw lost(staging);
            }
            delete(staging);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void discard(Context<T> context) {
        try {
            delete(staging(context));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    boolean compressed() {
        return file.toString().endsWith(".gz");
    }

    boolean exists() {
        return Files.exists(file);
    }

    ConnectorException failure(IOException e) {
        return new ConnectorException("Cannot write " + file + ": " + InputFiles.reason(e) + ".", e);
    }

    ConnectorException lost(Path staging) {
        return new ConnectorException("What the job had written for " + file + " is no longer in " + staging
                + ". Give the job the same output, or start again with an empty checkpoint directory.");
    }

    /** Makes the names in a folder survive a power cut, on systems that can open a folder. */
    public static void syncFolder(Path folder) throws IOException {
        if (folder.getFileSystem().getSeparator().equals("/")) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }

    /** The file itself if the path is a link, so that the link stays. */
    private Path target() throws IOException {
        return Files.isSymbolicLink(file) && Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    private Path staging(Context<T> context) throws IOException {
        Path target = target();
        String name = String.valueOf(target.getFileName());
        // A long name is shortened, so that the folder's stays within what file systems allow.
        String stem = name.length() <= 48 ? name : Integer.toHexString(name.hashCode());
        return target.resolveSibling("." + stem + "." + context.jobId() + ".tmp");
    }

    private Path join(List<Piece> pieces, Path staging) throws IOException {
        Path whole = pieces.get(0).in(staging);
        try (FileChannel out = FileChannel.open(whole, StandardOpenOption.WRITE)) {
            out.truncate(pieces.get(0).length()).position(pieces.get(0).length());
            for (Piece piece : pieces.subList(1, pieces.size())) {
                try (FileChannel in = FileChannel.open(piece.in(staging))) {
                    if (in.size() < piece.length()) {
                        throw lost(staging);
                    }
                    for (long copied = 0; copied < piece.length(); ) {
                        copied += in.transferTo(copied, piece.length() - copied, out);
                    }
                }
            }
            out.force(false);
        }
        return whole;
    }

    private static void keepPermissions(Path replaced, Path replacement) throws IOException {
        if (Files.exists(replaced) && Files.getFileAttributeView(replaced, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(replacement, Files.getPosixFilePermissions(replaced));
        }
    }

    /** Removes a folder and the files in it, if it exists. */
    public static void delete(Path staging) throws IOException {
        if (Files.isDirectory(staging)) {
            try (DirectoryStream<Path> pieces = Files.newDirectoryStream(staging)) {
                for (Path piece : pieces) {
                    Files.deleteIfExists(piece);
                }
            }
            Files.deleteIfExists(staging);
        }
    }
}
