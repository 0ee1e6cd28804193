package dev.fuseline.formats.write;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.sink.AtomicFileOutput;
import dev.fuseline.runtime.source.InputFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The folder of one sink's parts: their names, and the moves between being written and being committed.
 *
 * <p>A part is called {@code part-OWNER-NUMBER-SUBTASK-ATTEMPT}. It is written under that name with a dot before it, in
 * the staging folder {@code .parts-OWNER}, and committed by a rename. The owner stands for one sink of one job.
 */
final class PartsFolder {
    private static final String STAGING = ".parts-";
    private static final Pattern PART =
            Pattern.compile("\\.?part-(\\p{XDigit}{12})-\\d+-(\\d{1,9})-\\p{XDigit}+\\.\\w+");

    private final Path top;
    private final Path staging;
    private final String owner;
    private final String extension;

    PartsFolder(Path top, Output.Context<?> context, String extension) {
        long hash = 0;
        for (char c : (context.jobId() + "/" + context.operator()).toCharArray()) {
            hash = (hash + c) * 0x9E3779B97F4A7C15L;
        }
        this.top = top;
        this.owner = HexFormat.of().toHexDigits(hash).substring(0, 12);
        this.staging = top.resolve(STAGING + owner);
        this.extension = extension;
    }

    String partName(long number, int subtask, int attempt) {
        return "part-" + owner + "-" + number + "-" + subtask + "-" + Integer.toHexString(attempt) + extension;
    }

    /** Where a part lies until it is committed. A part is given by its path below the top folder. */
    Path staged(String part) {
        return staging.resolve("." + top.resolve(part).getFileName());
    }

    /** Makes the staging folder, and clears it of what this writer's predecessors will now never commit. */
    void openStaging(int subtask, int parallelism) throws IOException {
        Files.createDirectories(staging);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(staging)) {
            for (Path file : files) {
                Matcher name = PART.matcher(String.valueOf(file.getFileName()));
                if (name.matches() && Integer.parseInt(name.group(2)) % parallelism == subtask) {
                    Files.delete(file);
                }
            }
        }
    }

    void syncStaging() throws IOException {
        AtomicFileOutput.syncFolder(staging);
        AtomicFileOutput.syncFolder(top);
    }

    /**
     * Renames staged parts into place.
     *
     * @param repeated true after a restart, when they may be committed already, and even taken away by a consumer
     */
    void commit(Collection<String> parts, boolean repeated) throws IOException {
        Set<Path> changed = new HashSet<>();
        for (String part : parts) {
            Path target = top.resolve(part);
            if (Files.exists(staged(part))) {
                Files.createDirectories(target.resolveSibling(""));
                Files.move(staged(part), target, StandardCopyOption.ATOMIC_MOVE);
            } else if (!repeated || !(Files.isDirectory(staging) || Files.exists(target))) {
                throw new ConnectorException("What the job had written for " + top + " is no longer in " + staging
                        + ". Give the job the same output, or start again with an empty checkpoint directory.");
            }
            for (Path up = target.getParent(); up != null && up.startsWith(top); up = up.getParent()) {
                changed.add(up);
            }
        }
        for (Path folder : changed) {
            if (Files.isDirectory(folder)) {
                AtomicFileOutput.syncFolder(folder);
            }
        }
    }

    /** Refuses a folder that holds committed parts of another job or sink. */
    void refuseOthersParts() throws IOException {
        if (Files.isDirectory(top)) {
            refuseOthersParts(top);
        }
    }

    private void refuseOthersParts(Path folder) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "{part-*,[!.]*=*}")) {
            for (Path entry : entries) {
                Matcher name = PART.matcher(String.valueOf(entry.getFileName()));
                if (name.matches() && !name.group(1).equals(owner)) {
                    throw new ConnectorException("Cannot write to " + top + ": it holds another job's parts, such as "
                            + top.relativize(entry) + ". Empty it, choose another folder, or resume that job from"
                            + " its checkpoint directory.");
                }
                if (!name.matches() && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    refuseOthersParts(entry);
                }
            }
        }
    }

    void deleteStaging() throws IOException {
        AtomicFileOutput.delete(staging);
    }

    /** Also removes what jobs left that were killed before their first commit. */
    void deleteAllStaging() throws IOException {
        if (Files.isDirectory(top)) {
            try (DirectoryStream<Path> folders = Files.newDirectoryStream(top, STAGING + "[0-9a-f]".repeat(12))) {
                for (Path folder : folders) {
                    AtomicFileOutput.delete(folder);
                }
            }
        }
    }

    ConnectorException failure(IOException e) {
        return new ConnectorException("Cannot write to " + top + ": " + InputFiles.reason(e) + ".", e);
    }
}
