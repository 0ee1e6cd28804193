package dev.fuseline.formats.write;

import dev.fuseline.io.Output;
import dev.fuseline.runtime.sink.AtomicFileOutput.Encoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Writes one subtask's parts: one for each partition between two commits. Rows wait in memory and are appended in
 * bursts, with no file kept open, so thousands of partitions cost neither descriptors nor extra parts.
 */
final class PartsWriter<T> implements Output.Writer<T> {
    private static final int MOST_WAITING_PER_PART = 256 * 1024;
    private static final int MOST_WAITING = 4 * 1024 * 1024;

    private final PartsFolder folder;
    private final List<PartitionLevel> levels;
    private final Output.Context<T> context;
    private final ByteArrayOutputStream header = new ByteArrayOutputStream();
    private final Encoder<T> rows;
    private final Map<String, Part> parts = new HashMap<>();
    private final int attempt = ThreadLocalRandom.current().nextInt();
    private @Nullable Part current;
    private long waitingBytes;
    private long lastNumber;
    private boolean started;
    private boolean claimed;

    PartsWriter(PartsFolder folder, RowEncoding encoding, List<PartitionLevel> levels, Output.Context<T> context)
            throws IOException {
        this.folder = folder;
        this.levels = levels;
        this.context = context;
        encoding.open(context.type(), header, true).flush();
        rows = encoding.open(context.type(), new ToCurrentPart(), false);
    }

    @Override
    public void start() {
        try {
            folder.openStaging(context.subtask(), context.parallelism());
            started = true;
        } catch (IOException e) {
            throw folder.failure(e);
        }
    }

    @Override
    public void write(T record) {
        String partition = "";
        for (int i = 0; i < levels.size(); i++) {
            String name = levels.get(i).folderOf(record);
            partition = i == 0 ? name : partition + "/" + name;
        }
        try {
            if (current == null || !current.partition.equals(partition)) {
                rows.flush();
                current = partOf(partition);
            }
            rows.write(record);
        } catch (IOException e) {
            throw folder.failure(e);
        }
    }

    @Override
    public byte @Nullable [] prepare(boolean last) {
        if (parts.isEmpty()) {
            return null;
        }
        StringJoiner prepared = new StringJoiner("\n");
        try {
            rows.flush();
            for (Part part : parts.values()) {
                part.append(true);
                prepared.add(part.path);
            }
            folder.syncStaging();
        } catch (IOException e) {
            throw folder.failure(e);
        }
        parts.clear();
        current = null;
        return prepared.toString().getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public void commit(byte[] prepared) {
        try {
            // Two jobs that started together both found the folder empty. The first to commit keeps it.
            if (!claimed) {
                folder.refuseOthersParts();
                claimed = true;
            }
            folder.commit(List.of(new String(prepared, StandardCharsets.UTF_8).split("\n", -1)), !started);
        } catch (IOException e) {
            throw folder.failure(e);
        }
    }

    private Part partOf(String partition) throws IOException {
        Part part = parts.get(partition);
        if (part == null) {
            // Numbered by the clock, so that names sort in the order of writing across restarts too.
            lastNumber = Math.max(lastNumber + 1, System.currentTimeMillis());
            part = new Part(partition, folder.partName(lastNumber, context.subtask(), attempt));
            parts.put(partition, part);
            part.add(header.toByteArray(), 0, header.size());
        }
        return part;
    }

    private final class Part {
        final String partition;
        final String path;
        private ByteArrayOutputStream waiting = new ByteArrayOutputStream(0);
        private boolean created;

        Part(String partition, String name) {
            this.partition = partition;
            this.path = partition.isEmpty() ? name : partition + "/" + name;
        }

        void add(byte[] bytes, int from, int length) throws IOException {
            waiting.write(bytes, from, length);
            waitingBytes += length;
            if (waiting.size() >= MOST_WAITING_PER_PART) {
                append(false);
            } else if (waitingBytes >= MOST_WAITING) {
                for (Part part : parts.values()) {
                    if (part.waiting.size() > 0) {
                        part.append(false);
                    }
                }
            }
        }

        void append(boolean durably) throws IOException {
            // A file that has gone is not made again without its first rows.
            StandardOpenOption how = created ? StandardOpenOption.APPEND : StandardOpenOption.CREATE_NEW;
            try (FileChannel file = FileChannel.open(folder.staged(path), StandardOpenOption.WRITE, how)) {
                created = true;
                waiting.writeTo(Channels.newOutputStream(file));
                if (durably) {
                    file.force(false);
                }
            }
            waitingBytes -= waiting.size();
            waiting = new ByteArrayOutputStream(0);
        }
    }

    private final class ToCurrentPart extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            if (current != null) {
                current.add(bytes, from, length);
            }
        }
    }
}
