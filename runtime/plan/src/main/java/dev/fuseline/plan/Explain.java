package dev.fuseline.plan;

import org.jspecify.annotations.Nullable;

/** Shows a plan, with the reason why each chain ends, as text, JSON or Mermaid. */
public final class Explain {
    /** A way of showing a plan. */
    public enum Format {
        TEXT("txt"),
        JSON("json"),
        MERMAID("mmd");

        private final String extension;

        Format(String extension) {
            this.extension = extension;
        }

        /** What a file in this format ends with, after the dot. */
        public String extension() {
            return extension;
        }
    }

    private Explain() {}

    /** All four graphs of one launch. The result ends with a line break. */
    public static String of(PhysicalGraph plan, Format format) {
        return show(JobOutline.of(plan.jobGraph()), plan, format);
    }

    /**
     * What javac knows: all four graphs if the pipeline fixes every parallelism, else the first two, with each fused
     * chain as a vertex.
     */
    public static String compiled(StreamGraph graph, Format format) {
        if (graph.dependsOnLaunch()) {
            return show(JobOutline.of(graph), null, format);
        }
        // No operator takes the launch's value, so the number of cores never shows.
        JobGraph jobGraph = JobGraph.of(graph, new LaunchParallelism(1, ParallelismOrigin.CORES));
        return of(PhysicalGraph.sizedToFit(SlotPlan.of(ExecutionGraph.of(jobGraph), true)), format);
    }

    private static String show(JobOutline outline, @Nullable PhysicalGraph plan, Format format) {
        return switch (format) {
            case TEXT -> TextPlan.write(outline, plan);
            case JSON -> Json.write(JsonPlan.tree(outline, plan));
            case MERMAID -> MermaidPlan.write(outline, plan);
        };
    }
}
