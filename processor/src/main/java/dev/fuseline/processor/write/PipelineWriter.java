package dev.fuseline.processor.write;

import com.palantir.javapoet.TypeSpec;
import dev.fuseline.plan.Explain;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.PlannedPipeline;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.types.TypeCode;
import dev.fuseline.processor.write.task.TaskWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes everything that is generated for one pipeline. */
public final class PipelineWriter {
    private PipelineWriter() {}

    public static void write(Scope scope, PlannedPipeline planned) {
        TypeCode typeCode = new TypeCode(planned.types(), planned.generatedName("Job_Types"));
        TaskWriter tasks = new TaskWriter(planned, typeCode);
        List<TypeSpec> classes = new ArrayList<>();
        classes.add(new JobWriter(scope, planned, tasks, typeCode).write());
        planned.chains().forEach(chain -> classes.add(tasks.write(chain)));
        typeCode.typeSpec().ifPresent(classes::add);

        GeneratedFiles files = new GeneratedFiles(scope, Warnings.foreseen(scope, planned.model()));
        try {
            for (TypeSpec type : classes) {
                if (!files.writeSource(type)) {
                    return;
                }
            }
            for (Explain.Format format : Explain.Format.values()) {
                String name = planned.generatedName("Job").simpleName() + ".plan." + format.extension();
                files.writeResource(name, Explain.compiled(planned.graph(), format));
            }
        } catch (IOException e) {
            scope.report(
                    Site.of(scope.pipeline()),
                    Message.CANNOT_WRITE,
                    scope.pipelineName(),
                    Objects.requireNonNullElse(e.getMessage(), e.toString()));
        }
    }
}
