package dev.fuseline.processor.write;

import com.palantir.javapoet.ClassName;

/** The runtime's types that a job class names. The processor does not depend on the runtime. */
final class RuntimeNames {
    private static final String SPI = "dev.fuseline.runtime.spi";
    private static final String LAUNCH = "dev.fuseline.runtime.launch";

    static final ClassName JOB = ClassName.get("dev.fuseline.runtime", "Job");
    static final ClassName JOBS = ClassName.get(SPI, "Jobs");
    static final ClassName JOB_DEFINITION = ClassName.get(SPI, "JobDefinition");
    static final ClassName SOURCE_KIND = JOB_DEFINITION.nestedClass("SourceKind");
    static final ClassName COMPILED_JOB = ClassName.get(SPI, "CompiledJob");
    static final ClassName FUSED_TASK = ClassName.get(SPI, "FusedTask");
    static final ClassName TASK_CONTEXT = ClassName.get(SPI, "TaskContext");
    static final ClassName ROW_LAYOUT = ClassName.get(SPI, "RowLayout");
    static final ClassName EVENT_TIME_GATE = ClassName.get(SPI, "EventTimeGate");
    static final ClassName RECORD_TYPE = ClassName.get("dev.fuseline.runtime.binding", "RecordType");
    static final ClassName INPUT = ClassName.get("dev.fuseline.io", "Input");
    static final ClassName OUTPUT = ClassName.get("dev.fuseline.io", "Output");
    static final ClassName LAUNCHER = ClassName.get(LAUNCH, "Launcher");
    static final ClassName PROGRAM = ClassName.get(LAUNCH, "Program");
    static final ClassName PARAMETER = ClassName.get(LAUNCH, "Parameter");
    static final ClassName ARGUMENTS = ClassName.get(LAUNCH, "Arguments");

    private RuntimeNames() {}
}
