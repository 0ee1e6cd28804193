package dev.fuseline.testsupport;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles source text against the test's class path, and loads the result, without touching the disk.
 *
 * <p>Starting javac costs far more than compiling a class, so give it many sources in one call where you can.
 */
public final class InMemoryCompiler {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    // Shared, so that the class path is opened and indexed once. Guarded by itself.
    private static final StandardJavaFileManager CLASS_PATH =
            JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

    private static final Pattern PACKAGE = Pattern.compile("^\\s*package\\s+([\\w.]+)\\s*;", Pattern.MULTILINE);
    private static final Pattern TYPE =
            Pattern.compile("^[^\"/*\\n]*?(?<![.\\w])(?:class|record|interface|enum)\\s+([\\w$]+)", Pattern.MULTILINE);

    private final List<Processor> processors;
    private final List<String> options = new ArrayList<>(List.of("-Xlint:all,-processing,-path", "-implicit:none"));

    private InMemoryCompiler(List<Processor> processors) {
        this.processors = processors;
    }

    /** Runs just these processors, which serve one compilation. With none, runs those on the class path. */
    public static InMemoryCompiler withProcessors(Processor... processors) {
        return new InMemoryCompiler(List.of(processors));
    }

    /** Adds options, such as {@code -Werror}. All lint warnings are on already. */
    public InMemoryCompiler options(String... more) {
        options.addAll(List.of(more));
        return this;
    }

    /** Each source is a whole compilation unit, and is named after the first type it declares. */
    public Compiled compile(String... sources) {
        return compile(List.of(sources));
    }

    public Compiled compile(List<String> sources) {
        List<JavaFileObject> units = new ArrayList<>();
        for (String source : sources) {
            units.add(MemoryFile.source(className(source), source));
        }
        synchronized (CLASS_PATH) {
            MemoryFileManager files = new MemoryFileManager(CLASS_PATH);
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            List<String> arguments = new ArrayList<>(options);
            if (processors.isEmpty() && Runtime.version().feature() >= 21) {
                arguments.add(0, "-proc:full");
            }
            JavaCompiler.CompilationTask task = JAVAC.getTask(null, files, diagnostics, arguments, null, units);
            if (!processors.isEmpty()) {
                task.setProcessors(processors);
            }
            task.call();
            return new Compiled(diagnostics.getDiagnostics(), files.written());
        }
    }

    private static String className(String source) {
        Matcher type = TYPE.matcher(source);
        if (!type.find()) {
            throw new IllegalArgumentException("This source declares no type:\n" + source);
        }
        Matcher inPackage = PACKAGE.matcher(source);
        return (inPackage.find() ? inPackage.group(1) + "." : "") + type.group(1);
    }
}
