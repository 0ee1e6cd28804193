package dev.fuseline.plan;

/** One subtask: one thread that runs the operators of a job vertex on its share of the records. */
public final class ExecutionVertex {
    private final int id;
    private final JobVertex jobVertex;
    private final int index;

    // Written by the engine, one thread at a time; read by anyone who shows the job.
    private volatile ExecutionState state = ExecutionState.CREATED;

    ExecutionVertex(int id, JobVertex jobVertex, int index) {
        this.id = id;
        this.jobVertex = jobVertex;
        this.index = index;
    }

    /** The index in {@link ExecutionGraph#subtasks()}. */
    public int id() {
        return id;
    }

    public JobVertex jobVertex() {
        return jobVertex;
    }

    /** Its place among its vertex's subtasks, from 0. */
    public int index() {
        return index;
    }

    public ExecutionState state() {
        return state;
    }

    /** Records the next state; for the engine that runs the subtask. */
    public void transitionTo(ExecutionState next) {
        state = next;
    }

    /** A name for threads and messages, counted from 1 as in Flink: "counts -> print (1/2)". */
    public String name() {
        return jobVertex.name() + " (" + (index + 1) + "/" + jobVertex.parallelism() + ")";
    }

    @Override
    public String toString() {
        return name();
    }
}
