package dev.fuseline.manual;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The declarations in a piece of Java, which may be a whole file, some members of a class, or some statements. */
record Snippet(boolean isWholeFile, String imports, Map<String, String> types, Map<String, String> members) {
    /** Stands in its imports for the package that the code declares. */
    static final String OWN_PACKAGE = "<package>";

    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package ([\\w.]+);");
    private static final Pattern IMPORT = Pattern.compile("\\bimport (static )?[\\w.*]+;");
    private static final Pattern OMITTED_BODY = Pattern.compile("\\{\\s*\\.\\.\\.\\s*}");

    /** Takes the code as members, unless it {@code mayBeStatements} and those would be more than types. */
    static Snippet of(String code, boolean mayBeStatements) {
        String body = IMPORT.matcher(PACKAGE.matcher(code).replaceAll("")).replaceAll("");
        body = OMITTED_BODY.matcher(body).replaceAll("{ throw new UnsupportedOperationException(); }");
        String imports = IMPORT.matcher(code)
                .results()
                .map(match -> match.group() + "\n")
                .collect(Collectors.joining());
        Matcher declared = PACKAGE.matcher(code);
        boolean wholeFile = declared.find();
        if (wholeFile) {
            imports = imports.replace(" " + declared.group(1) + ".", " " + OWN_PACKAGE + ".");
        }
        Snippet snippet = new Snippet(wholeFile, imports, new LinkedHashMap<>(), new LinkedHashMap<>());
        boolean areMembers = snippet.addMembers(body);
        String method = "void statements() throws Exception {\n" + body + "\n}";
        if (!areMembers
                || (mayBeStatements
                        && !snippet.members.isEmpty()
                        && Parsed.of(method).isValid())) {
            snippet.members.clear();
            snippet.members.put("statements", method);
        }
        return snippet;
    }

    private boolean addMembers(String body) {
        Parsed parsed = Parsed.of(body);
        if (!parsed.isValid()) {
            return false;
        }
        for (Tree member : ((ClassTree) parsed.unit().getTypeDecls().get(0)).getMembers()) {
            String text = parsed.textOf(member);
            if (member instanceof ClassTree type) {
                String modifiers = parsed.textOf(type.getModifiers());
                String topLevel = modifiers.replaceAll("\\b(static|private)\\b", "");
                types.put(type.getSimpleName().toString(), topLevel + text.substring(modifiers.length()));
            } else if (member instanceof VariableTree field) {
                members.put(field.getName().toString(), text);
            } else if (member instanceof MethodTree method) {
                members.put(method.getName() + "(" + method.getParameters() + ")", text);
            }
        }
        return true;
    }

    /** Members inside a class of their own, parsed and not yet checked. */
    private record Parsed(String source, CompilationUnitTree unit, SourcePositions positions, boolean isValid) {
        static Parsed of(String members) {
            String source = "class Members {\n" + members + "\n}";
            JavaFileObject file =
                    new SimpleJavaFileObject(URI.create("text:///Members.java"), JavaFileObject.Kind.SOURCE) {
                        @Override
                        public String getCharContent(boolean ignoreEncodingErrors) {
                            return source;
                        }
                    };
            DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
            JavacTask task = (JavacTask) JAVAC.getTask(null, FILES, faults, List.of("-proc:none"), null, List.of(file));
            try {
                CompilationUnitTree unit = task.parse().iterator().next();
                return new Parsed(
                        source,
                        unit,
                        Trees.instance(task).getSourcePositions(),
                        faults.getDiagnostics().isEmpty());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        String textOf(Tree tree) {
            int start = (int) positions.getStartPosition(unit, tree);
            return start < 0 ? "" : source.substring(start, (int) positions.getEndPosition(unit, tree));
        }
    }
}
