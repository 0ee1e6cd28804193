package dev.fuseline.runtime.checkpoint;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A published checkpoint's file, which sorts newest first.
 *
 * @param finished whether the name says that the job ended and made all its commits
 */
record CheckpointName(Path file, long id, boolean finished) implements Comparable<CheckpointName> {
    private static final String FINISHED = ".finished";
    private static final int DIGITS = 9;
    private static final Pattern PATTERN = Pattern.compile("checkpoint-([0-9]{1,18})(\\.finished)?");

    static Path file(Path directory, long id, boolean finished) {
        String digits = Long.toString(id);
        String padding = "0".repeat(Math.max(0, DIGITS - digits.length()));
        return directory.resolve("checkpoint-" + padding + digits + (finished ? FINISHED : ""));
    }

    /** The checkpoints in a directory, newest first. Other files are none of our business. */
    static List<CheckpointName> list(Path directory) throws IOException {
        List<CheckpointName> names = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
            for (Path file : files) {
                Matcher matcher = PATTERN.matcher(file.getFileName().toString());
                if (matcher.matches()) {
                    names.add(new CheckpointName(file, Long.parseLong(matcher.group(1)), matcher.group(2) != null));
                }
            }
        }
        Collections.sort(names);
        return names;
    }

    @Override
    public int compareTo(CheckpointName other) {
        return Long.compare(other.id, id);
    }
}
