package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.fuseline.plan.FusedChain;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.PlannedPipeline;
import dev.fuseline.processor.types.TypeCode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes a pipeline's task classes. Each has the constructor {@code (TaskContext, Supplier<? extends Pipeline>)}. */
public final class TaskWriter {
    private final PlannedPipeline planned;
    private final TypeCode types;
    private final List<ClassName> classNames = new ArrayList<>();

    public TaskWriter(PlannedPipeline planned, TypeCode types) {
        this.planned = planned;
        this.types = types;
        // Classes become files, whose names may ignore letter case.
        Set<String> taken = new HashSet<>();
        for (FusedChain chain : planned.chains()) {
            String wanted = Names.capitalized(Names.camelCase(chain.head().name()));
            String name = wanted;
            for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
                name = wanted + number;
            }
            classNames.add(planned.generatedName("Job_" + name + "Task"));
        }
    }

    public ClassName className(FusedChain chain) {
        return classNames.get(chain.id());
    }

    public TypeSpec write(FusedChain chain) {
        return new ChainWriter(new TaskClass(planned, types, className(chain)), chain).write();
    }

    /** The {@code RowLayout} of an edge between two chains. */
    public CodeBlock rowLayout(StreamEdge edge) {
        TaskClass sender =
                new TaskClass(planned, types, className(planned.graph().chainOf(edge.from())));
        return edge.partial() ? Senders.partialLayout(sender, edge) : new RowFormat(sender, edge).layout();
    }
}
