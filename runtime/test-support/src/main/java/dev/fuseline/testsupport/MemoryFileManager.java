package dev.fuseline.testsupport;

import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;

/** Reads the real class path and keeps all output in memory. */
final class MemoryFileManager extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Map<String, MemoryFile> written = new TreeMap<>();

    MemoryFileManager(StandardJavaFileManager classPath) {
        super(classPath);
    }

    /** Everything that javac and the processors wrote, by path. */
    Map<String, MemoryFile> written() {
        return written;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return written.computeIfAbsent(MemoryFile.pathOf(className, kind), path -> new MemoryFile(path, kind));
    }

    @Override
    public FileObject getFileForOutput(Location location, String packageName, String name, FileObject sibling) {
        String folder = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
        return written.computeIfAbsent(folder + name, path -> new MemoryFile(path, JavaFileObject.Kind.OTHER));
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return one.toUri().equals(other.toUri());
    }
}
