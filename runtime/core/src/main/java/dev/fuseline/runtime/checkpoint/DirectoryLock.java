package dev.fuseline.runtime.checkpoint;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps other jobs out of a directory. The operating system lifts the lock when its process dies. */
final class DirectoryLock implements Closeable {
    // Closing any channel on a file lifts all of this process's locks on it, so a second job must not even open it.
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path directory;
    private @Nullable FileChannel channel;

    private DirectoryLock(Path directory) {
        this.directory = directory;
    }

    /** Takes the lock, or returns null if another job holds it. */
    static @Nullable DirectoryLock tryAcquire(Path directory) throws IOException {
        DirectoryLock lock = new DirectoryLock(directory.toRealPath());
        if (!HELD_HERE.add(lock.directory)) {
            return null;
        }
        boolean held = false;
        try {
            lock.channel = FileChannel.open(directory.resolve("lock"), CREATE, WRITE);
            held = lock.channel.tryLock() != null;
            return held ? lock : null;
        } finally {
            if (!held) {
                lock.close();
            }
        }
    }

    @Override
    public void close() throws IOException {
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            HELD_HERE.remove(directory);
        }
    }
}
