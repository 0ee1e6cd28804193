package dev.fuseline.conformance.compiler;

import dev.fuseline.testsupport.Compiled;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds the methods that HotSpot would interpret for ever. */
public final class HugeMethods {
    private static final int LIMIT = 8000;

    private HugeMethods() {}

    /** Each with its class and its size in bytes. */
    public static List<String> in(Compiled compiled) {
        List<String> huge = new ArrayList<>();
        compiled.classFiles().forEach((type, bytes) -> {
            ClassReader reader = new ClassReader(bytes);
            reader.accept(
                    new ClassVisitor(Opcodes.ASM9, new ClassWriter(reader, 0)) {
                        @Override
                        public MethodVisitor visitMethod(
                                int access, String name, String descriptor, String signature, String[] thrown) {
                            return new MethodVisitor(
                                    api, super.visitMethod(access, name, descriptor, signature, thrown)) {
                                @Override
                                public void visitMaxs(int stack, int locals) {
                                    Label end = new Label();
                                    visitLabel(end);
                                    if (end.getOffset() > LIMIT) {
                                        huge.add(type + "." + name + ": " + end.getOffset());
                                    }
                                }
                            };
                        }
                    },
                    0);
        });
        return huge;
    }
}
