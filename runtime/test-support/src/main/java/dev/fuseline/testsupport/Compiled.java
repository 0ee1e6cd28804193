package dev.fuseline.testsupport;

import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** What an {@link InMemoryCompiler} produced: messages, generated files, and classes that can be loaded and called. */
public final class Compiled {
    private final List<Diagnostic<? extends JavaFileObject>> diagnostics;
    private final Map<String, MemoryFile> files;
    private final ClassLoader loader = new Loader();

    Compiled(List<Diagnostic<? extends JavaFileObject>> diagnostics, Map<String, MemoryFile> files) {
        this.diagnostics = List.copyOf(diagnostics);
        this.files = files;
    }

    public List<Diagnostic<? extends JavaFileObject>> diagnostics() {
        return diagnostics;
    }

    /** Each error as javac prints it, with its file, line and source line. */
    public List<String> errors() {
        return messages(Set.of(Diagnostic.Kind.ERROR));
    }

    public List<String> warnings() {
        return messages(Set.of(Diagnostic.Kind.WARNING, Diagnostic.Kind.MANDATORY_WARNING));
    }

    /** Fails the test if there was an error or a warning. */
    public Compiled assertClean() {
        requireNone(errors());
        requireNone(warnings());
        return this;
    }

    /** The text of the sources that processors wrote, by class name. */
    public Map<String, String> generatedSources() {
        return byClassName(JavaFileObject.Kind.SOURCE, file -> file.getCharContent(false));
    }

    /** The class files, by binary name. */
    public Map<String, byte[]> classFiles() {
        return byClassName(JavaFileObject.Kind.CLASS, MemoryFile::bytes);
    }

    /** The text of the other files that processors wrote, by path. */
    public Map<String, String> resources() {
        Map<String, String> resources = new TreeMap<>();
        files.forEach((path, file) -> {
            if (file.getKind() == JavaFileObject.Kind.OTHER) {
                resources.put(path, file.getCharContent(false));
            }
        });
        return resources;
    }

    public ClassLoader classLoader() {
        return loader;
    }

    /** Loads a class by its binary name, or fails the test with javac's errors. */
    public Class<?> load(String className) {
        requireNone(errors());
        try {
            return loader.loadClass(className);
        } catch (ClassNotFoundException e) {
            throw new AssertionError(className + " is not among " + classFiles().keySet(), e);
        }
    }

    /** Calls the static method with that name and number of parameters. Unchecked exceptions come through. */
    public @Nullable Object call(String className, String method, @Nullable Object... arguments) {
        for (Method candidate : load(className).getDeclaredMethods()) {
            if (candidate.getName().equals(method) && candidate.getParameterCount() == arguments.length) {
                return invoke(candidate, arguments);
            }
        }
        throw new AssertionError(className + " has no method " + method + " of " + arguments.length + " parameters");
    }

    private static @Nullable Object invoke(Method method, @Nullable Object[] arguments) {
        try {
            method.setAccessible(true);
            return method.invoke(null, arguments);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(method.getName() + " threw " + e.getCause(), e);
        }
    }

    private List<String> messages(Set<Diagnostic.Kind> kinds) {
        return diagnostics.stream()
                .filter(diagnostic -> kinds.contains(diagnostic.getKind()))
                .map(Object::toString)
                .toList();
    }

    private static void requireNone(List<String> messages) {
        if (!messages.isEmpty()) {
            throw new AssertionError("javac reported:\n" + String.join("\n", messages));
        }
    }

    private <T> Map<String, T> byClassName(JavaFileObject.Kind kind, Function<MemoryFile, T> content) {
        Map<String, T> found = new TreeMap<>();
        files.forEach((path, file) -> {
            if (file.getKind() == kind) {
                String name = path.substring(0, path.length() - kind.extension.length());
                found.put(name.replace('/', '.'), content.apply(file));
            }
        });
        return found;
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(Compiled.class.getClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            MemoryFile file = files.get(MemoryFile.pathOf(name, JavaFileObject.Kind.CLASS));
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = file.bytes();
            return defineClass(name, bytes, 0, bytes.length);
        }

        @Override
        public @Nullable InputStream getResourceAsStream(String path) {
            MemoryFile file = files.get(path);
            return file != null ? file.openInputStream() : super.getResourceAsStream(path);
        }
    }
}
