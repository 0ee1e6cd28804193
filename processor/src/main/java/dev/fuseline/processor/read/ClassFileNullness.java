package dev.fuseline.processor.read;

import dev.fuseline.processor.message.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypePath;
import org.objectweb.asm.TypeReference;

/**
 * Reads from a class file the {@code Nullable} type annotations of one method. Without it, an outer join that a pipeline
 * inherits from a library would be taken for an inner one.
 */
final class ClassFileNullness extends ClassVisitor {
    private final String name;
    private final List<String> parameters;
    private final Set<Integer> nullable = new HashSet<>();

    private ClassFileNullness(Mirrors mirrors, ExecutableElement method) {
        super(Opcodes.ASM9);
        this.name = method.getSimpleName().toString();
        this.parameters = method.getParameters().stream()
                .map(parameter -> binaryName(mirrors, mirrors.types().erasure(parameter.asType())))
                .toList();
    }

    /** As {@link Nullness#of}; empty if the compiler does not hand out the class file. */
    static Set<Integer> of(Scope scope, ExecutableElement method) {
        Elements elements = scope.mirrors().elements();
        String packageName = elements.getPackageOf(method).getQualifiedName().toString();
        String owner = elements.getBinaryName(Mirrors.ownerOf(method)).toString();
        ModuleElement module = elements.getModuleOf(method);
        boolean unnamed = module == null || module.isUnnamed();
        StandardLocation location = StandardLocation.CLASS_PATH;
        if (!unnamed && module.equals(elements.getModuleOf(scope.pipeline()))) {
            location = StandardLocation.CLASS_OUTPUT;
        } else if (!unnamed) {
            location = StandardLocation.MODULE_PATH;
            packageName = module.getQualifiedName() + "/" + packageName;
        }
        String file = owner.substring(owner.lastIndexOf('.') + 1) + ".class";
        try (InputStream in =
                scope.filer().getResource(location, packageName, file).openInputStream()) {
            ClassFileNullness visitor = new ClassFileNullness(scope.mirrors(), method);
            new ClassReader(in).accept(visitor, ClassReader.SKIP_CODE);
            return visitor.nullable;
        } catch (IOException | IllegalArgumentException e) {
            // The method comes from a source that was found on the source path, or from a compiler that shows all.
            return Set.of();
        }
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String method, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        if (!method.equals(name)
                || (access & Opcodes.ACC_BRIDGE) != 0
                || !Stream.of(Type.getArgumentTypes(descriptor))
                        .map(Type::getClassName)
                        .toList()
                        .equals(parameters)) {
            return null;
        }
        return new MethodVisitor(api) {
            @Override
            public @Nullable AnnotationVisitor visitTypeAnnotation(
                    int target, @Nullable TypePath path, String annotation, boolean visible) {
                if (annotation.matches("L(.*[/$])?Nullable;")) {
                    // A step into an inner class still leads to the same value.
                    add(
                            new TypeReference(target),
                            path == null ? "" : path.toString().replace(".", ""));
                }
                return null;
            }
        };
    }

    private void add(TypeReference target, String path) {
        if (target.getSort() == TypeReference.METHOD_FORMAL_PARAMETER && path.isEmpty()) {
            nullable.add(target.getFormalParameterIndex());
        } else if (target.getSort() == TypeReference.METHOD_RETURN && (path.isEmpty() || path.equals("0;"))) {
            nullable.add(path.isEmpty() ? Nullness.RESULT : Nullness.INSIDE_RESULT);
        }
    }

    private static String binaryName(Mirrors mirrors, TypeMirror erased) {
        return switch (erased.getKind()) {
            case ARRAY -> binaryName(mirrors, ((ArrayType) erased).getComponentType()) + "[]";
            case DECLARED ->
                mirrors.elements()
                        .getBinaryName((TypeElement) ((DeclaredType) erased).asElement())
                        .toString();
            default -> Wording.type(erased);
        };
    }
}
