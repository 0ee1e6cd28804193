package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;

/** What a window keeps of its records, in the row at the locals {@code table} and {@code slot}. */
interface Summary {
    Columns columns();

    void add(CodeBlock.Builder code, Intake intake);

    /** Calls the user's method with what a closed window's row holds. */
    void report(CodeBlock.Builder code, Invocation invocation);
}
