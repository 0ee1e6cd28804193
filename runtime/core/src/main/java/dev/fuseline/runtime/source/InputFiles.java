package dev.fuseline.runtime.source;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Split;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that a path stands for: a file, everything under a folder, or the matches of a glob. A folder or a glob
 * leaves out names that start with a dot or an underscore, which by convention are not finished or not data.
 */
public final class InputFiles {
    private static final int SPLITS_PER_SUBTASK = 8;
    private static final long SMALLEST_SPLIT = 64 * 1024;

    private final Path given;

    public InputFiles(Path fileFolderOrGlob) {
        given = fileFolderOrGlob;
    }

    /** The name of a file's sequence, from which {@code Path.of} gives the file back. */
    public static String sequence(Path file) {
        return absolute(file).toString();
    }

    /** Cuts a file into stretches of bytes, enough of them to share out again when the parallelism changes. */
    public static List<Split> cut(Path file, long size, long totalBytes, int parallelism) {
        long wanted = Math.max(SMALLEST_SPLIT, totalBytes / ((long) parallelism * SPLITS_PER_SUBTASK));
        return cutInto(file, size, Math.max(1, (size + wanted / 2) / wanted));
    }

    /** Cuts a file into {@code count} equal stretches of bytes. */
    public static List<Split> cutInto(Path file, long size, long count) {
        String sequence = sequence(file);
        List<Split> splits = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            splits.add(Split.of(sequence, size / count * i, i == count - 1 ? size : size / count * (i + 1)));
        }
        return splits;
    }

    /** Says in a few words why a file could not be used. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        return e instanceof AccessDeniedException ? "permission denied" : String.valueOf(e.getMessage());
    }

    /** The files, as absolute paths in the order of their names. Refuses a path that stands for none. */
    public List<Path> list() {
        List<Path> files = listOrNone();
        if (files.isEmpty()) {
            throw new ConnectorException(
                    Files.isDirectory(given)
                            ? "The folder " + given + " holds no files to read (names that start with . or _ are"
                                    + " left out)."
                            : firstGlobStep(given) >= 0
                                    ? "No file matches " + given + "."
                                    : "Cannot read " + given + ": no such file or folder.");
        }
        return files;
    }

    /** The same for a path that may gain files. It refuses only a path whose folder does not exist. */
    public List<Path> listExpectingMore() {
        Walk walk = walk();
        Path folder = walk != null ? walk.top : absolute(given).resolveSibling("");
        return Files.isDirectory(folder) ? listOrNone() : list();
    }

    /** The same, but empty where there is no file yet. */
    public List<Path> listOrNone() {
        if (Files.exists(given) && !Files.isDirectory(given)) {
            return List.of(absolute(given));
        }
        Walk walk = walk();
        if (walk == null || !Files.isDirectory(walk.top)) {
            return List.of();
        }
        try {
            Files.walkFileTree(walk.top, EnumSet.of(FileVisitOption.FOLLOW_LINKS), walk.depth, walk);
        } catch (IOException e) {
            throw new ConnectorException("Cannot list " + given + ": " + reason(e) + " (" + e.getMessage() + ").", e);
        }
        Collections.sort(walk.files);
        return walk.files;
    }

    /** Whether {@code file} is one of these under any name, or would be if it existed. */
    public boolean contains(Path file) {
        Path path = absolute(file);
        Walk walk = walk();
        if (path.equals(absolute(given)) || (walk != null && walk.wouldTake(path))) {
            return true;
        }
        try {
            if (Files.exists(path)) {
                for (Path listed : listOrNone()) {
                    if (Files.isSameFile(listed, path)) {
                        return true;
                    }
                }
            }
            return false;
        } catch (IOException e) {
            throw new ConnectorException("Cannot compare " + file + " with " + given + ": " + reason(e) + ".", e);
        }
    }

    @Override
    public String toString() {
        return given.toString();
    }

    private @Nullable Walk walk() {
        if (Files.isDirectory(given)) {
            return new Walk(absolute(given), null);
        }
        int step = Files.exists(given) ? -1 : firstGlobStep(given);
        if (step < 0) {
            return null;
        }
        Path pattern = given.subpath(step, given.getNameCount());
        return new Walk(absolute(firstSteps(given, step)), pattern);
    }

    /** The index of the first name that is a pattern and not a folder that happens to look like one, or -1. */
    private static int firstGlobStep(Path path) {
        for (int step = 0; step < path.getNameCount(); step++) {
            String name = path.getName(step).toString();
            boolean special = name.contains("*") || name.contains("?") || name.contains("[") || name.contains("{");
            if (special && !Files.exists(firstSteps(path, step + 1))) {
                return step;
            }
        }
        return -1;
    }

    private static Path firstSteps(Path path, int count) {
        Path root = path.getRoot() == null ? path.getFileSystem().getPath("") : path.getRoot();
        return count == 0 ? root : root.resolve(path.subpath(0, count));
    }

    /** Drops "." and "..", unless a link on the way makes that another file. */
    private static Path absolute(Path path) {
        Path whole = path.toAbsolutePath();
        Path plain = whole.normalize();
        try {
            return plain.equals(whole) || !Files.exists(whole) || Files.isSameFile(plain, whole) ? plain : whole;
        } catch (IOException e) {
            return whole;
        }
    }

    private static final class Walk extends SimpleFileVisitor<Path> {
        final Path top;
        final int depth;
        final List<Path> files = new ArrayList<>();
        private final @Nullable PathMatcher matcher;
        private final boolean wantsHidden;

        Walk(Path top, @Nullable Path pattern) {
            this.top = top;
            String glob = pattern == null ? "**" : pattern.toString().replace('\\', '/');
            depth = pattern == null || glob.contains("**") ? Integer.MAX_VALUE : pattern.getNameCount();
            wantsHidden = pattern != null && anyHidden(pattern);
            try {
                // As in a shell, "**/" also stands for no folder at all.
                String anyDepth = glob.contains("{") ? glob : glob.replace("**/", "{**/,}");
                matcher = pattern == null ? null : top.getFileSystem().getPathMatcher("glob:" + anyDepth);
            } catch (IllegalArgumentException e) {
                throw new ConnectorException("There is no file " + glob + " in " + top + ", nor is that a glob.", e);
            }
        }

        boolean wouldTake(Path file) {
            if (!file.startsWith(top)) {
                return false;
            }
            Path below = top.relativize(file);
            return (wantsHidden || !anyHidden(below)) && (matcher == null || matcher.matches(below));
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isLeftOut(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && wouldTake(file)) {
                files.add(file);
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof NoSuchFileException || e instanceof FileSystemLoopException || isLeftOut(file)) {
                return FileVisitResult.CONTINUE;
            }
            throw e;
        }

        private boolean isLeftOut(Path path) {
            return !wantsHidden && anyHidden(top.relativize(path));
        }

        private static boolean anyHidden(Path names) {
            for (Path name : names) {
                if (name.toString().startsWith(".") || name.toString().startsWith("_")) {
                    return true;
                }
            }
            return false;
        }
    }
}
