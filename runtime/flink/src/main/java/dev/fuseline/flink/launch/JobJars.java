package dev.fuseline.flink.launch;

import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/** The jars that a cluster needs to run a job: what its class loader has, less Flink's own. */
final class JobJars implements AutoCloseable {
    private final List<Path> jars = new ArrayList<>();
    private final List<Path> temporary = new ArrayList<>();

    /** Finds the jars. A folder of classes is packed into a temporary one. */
    static JobJars of(ClassLoader loader) throws IOException {
        JobJars found = new JobJars();
        try {
            for (Path entry : classPath(loader)) {
                if (Files.isDirectory(entry)) {
                    found.pack(entry);
                } else if (!isFlink(entry)) {
                    found.jars.add(entry);
                }
            }
            return found;
        } catch (IOException | RuntimeException e) {
            found.close();
            throw e;
        }
    }

    List<String> uris() {
        return jars.stream().map(jar -> jar.toUri().toString()).toList();
    }

    @Override
    public void close() throws IOException {
        for (Path jar : temporary) {
            Files.deleteIfExists(jar);
        }
    }

    // Asking the loader covers a manifest's Class-Path and Maven's own loaders, which java.class.path does not show.
    private static Set<Path> classPath(ClassLoader loader) throws IOException {
        Set<Path> entries = new LinkedHashSet<>();
        for (String resource : List.of("", "META-INF/", JarFile.MANIFEST_NAME)) {
            for (URL url : Collections.list(loader.getResources(resource))) {
                if (url.openConnection() instanceof JarURLConnection jar) {
                    entries.add(pathOf(jar.getJarFileURL()));
                } else if (resource.isEmpty() && url.getProtocol().equals("file")) {
                    entries.add(pathOf(url));
                }
            }
        }
        return entries;
    }

    private static boolean isFlink(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return file.stream()
                    .filter(entry -> entry.getName().endsWith(".class"))
                    .allMatch(entry -> entry.getName().contains("org/apache/flink/"));
        }
    }

    // A class path often holds ".", and the user's other files there are none of the cluster's business.
    private void pack(Path folder) throws IOException {
        boolean workingDirectory = Files.isSameFile(folder, Path.of("."));
        Path jar = Files.createTempFile("fuseline-job", ".jar");
        temporary.add(jar);
        jars.add(jar);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                if (!workingDirectory || name.endsWith(".class") || name.startsWith("META-INF/")) {
                    out.putNextEntry(new JarEntry(name));
                    Files.copy(file, out);
                }
            }
        }
    }

    private static Path pathOf(URL url) throws IOException {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException e) {
            throw new IOException("the class path holds " + url, e);
        }
    }
}
