package dev.fuseline.formats.write;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.sink.AtomicFileOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/**
 * Files that are committed into a folder as the job runs.
 *
 * @param <T> the type of the records
 */
public final class PartsOutput<T> implements Output<T> {
    private final Path top;
    private final RowEncoding encoding;
    private final List<PartitionKey> keys;
    private final ZoneId zone;
    private final Duration commitInterval;

    public PartsOutput(Path top, RowEncoding encoding, List<PartitionKey> keys, ZoneId zone, Duration commitInterval) {
        this.top = top.toAbsolutePath();
        this.encoding = encoding;
        this.keys = keys;
        this.zone = zone;
        this.commitInterval = commitInterval;
    }

    @Override
    public Guarantee guarantee() {
        return Guarantee.EXACTLY_ONCE;
    }

    @Override
    public Duration commitInterval() {
        return commitInterval;
    }

    @Override
    public String describe() {
        return top.toString();
    }

    @Override
    public void check(Context<T> context) {
        encoding.check(context.type());
        PartsFolder folder = folder(context);
        Path example = top.resolve("key=value/".repeat(levels(context).size()) + folder.partName(0, 0, 0));
        AtomicFileOutput.requireWritable(top, top);
        if (context.isJobInput(example)) {
            throw new ConnectorException("Cannot write to " + top + ": the job would read its own parts from there.");
        }
        try {
            folder.refuseOthersParts();
        } catch (IOException e) {
            throw folder.failure(e);
        }
    }

    @Override
    public Writer<T> open(Context<T> context) throws IOException {
        return new PartsWriter<>(folder(context), encoding, levels(context), context);
    }

    @Override
    public void finish(Context<T> context, List<byte[]> states) {
        try {
            folder(context).deleteAllStaging();
        } catch (IOException e) {
            throw folder(context).failure(e);
        }
    }

    @Override
    public void discard(Context<T> context) {
        try {
            folder(context).deleteStaging();
        } catch (IOException e) {
            throw folder(context).failure(e);
        }
    }

    private PartsFolder folder(Context<T> context) {
        return new PartsFolder(top, context, encoding.extension());
    }

    private List<PartitionLevel> levels(Context<T> context) {
        List<PartitionLevel> levels = new ArrayList<>();
        for (PartitionKey key : keys) {
            levels.add(new PartitionLevel(key, context.type(), zone));
        }
        return levels;
    }
}
