package dev.fuseline.io;

import dev.fuseline.runtime.source.FileMark;
import dev.fuseline.runtime.source.InputFiles;
import dev.fuseline.runtime.source.Utf8Transcoder;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** The lines of files. A split's offsets count bytes of UTF-8, after decompressing and decoding. */
final class LinesInput implements Input<String> {
    private final Path path;
    private final Charset charset;
    private final InputFiles files;

    LinesInput(Path path, Charset charset) {
        this.path = path;
        this.charset = charset;
        files = new InputFiles(path);
    }

    @Override
    public List<Split> splits(Context<String> context) {
        List<Path> listed = files.list();
        if (isPipe()) {
            return List.of(Split.of(InputFiles.sequence(path)));
        }
        List<Split> splits = new ArrayList<>();
        Path file = path;
        try {
            long[] sizes = new long[listed.size()];
            long total = 0;
            for (int i = 0; i < sizes.length; i++) {
                file = listed.get(i);
                if (!Files.isReadable(file)) {
                    throw new ConnectorException("Cannot read " + file + ": permission denied.");
                }
                sizes[i] = Files.size(file);
                total += sizes[i];
            }
            for (int i = 0; i < sizes.length; i++) {
                file = listed.get(i);
                byte[] mark = context.checkpointing() ? FileMark.whole(file) : new byte[0];
                for (Split split : cut(file, sizes[i], total, context)) {
                    splits.add(split.withState(mark));
                }
            }
        } catch (IOException e) {
            throw unreadable(file, e);
        }
        return splits;
    }

    @Override
    public void checkResume(Split position, Context<String> context) {
        FileMark.check(Path.of(position.sequence()), position.state());
    }

    @Override
    public Reader<String> open(Split split, Context<String> context) {
        Path file = Path.of(split.sequence());
        try {
            return isPipe() ? new StreamLineReader(split, text(file, 0), true) : new FileLineReader(this, file, split);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    @Override
    public boolean blocking() {
        return isPipe();
    }

    @Override
    public boolean replayable() {
        return !isPipe();
    }

    @Override
    public boolean reads(Path file) {
        return files.contains(file);
    }

    @Override
    public String describe() {
        return path.toString();
    }

    /** The file as UTF-8, from an offset on. */
    InputStream text(Path file, long offset) throws IOException {
        InputStream in = new FileInputStream(file.toFile());
        try {
            if (isCompressed(file)) {
                in = new GZIPInputStream(in, 1 << 16);
            }
            if (!charset.equals(StandardCharsets.UTF_8)) {
                in = new Utf8Transcoder(in, charset, false);
            }
            in.skipNBytes(offset);
            return in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    static ConnectorException unreadable(Path file, IOException e) {
        return new ConnectorException("Cannot read " + file + ": " + InputFiles.reason(e) + ".", e);
    }

    private List<Split> cut(Path file, long size, long total, Context<String> context) {
        // Some files that the system makes up have content, though their size is 0.
        if (size == 0 || isCompressed(file) || !charset.equals(StandardCharsets.UTF_8)) {
            return List.of(Split.of(InputFiles.sequence(file)));
        }
        return context.ordered()
                ? List.of(Split.of(InputFiles.sequence(file), 0, size))
                : InputFiles.cut(file, size, total, context.parallelism());
    }

    private boolean isPipe() {
        return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    }

    private static boolean isCompressed(Path file) {
        return file.toString().endsWith(".gz");
    }
}
