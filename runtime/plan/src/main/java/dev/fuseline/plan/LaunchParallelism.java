package dev.fuseline.plan;

/**
 * The parallelism of the operators whose method and class leave it open.
 *
 * @param value from 1 to {@link #MAX}
 * @param origin {@code LAUNCH}, {@code CONFIG} or {@code CORES}
 */
public record LaunchParallelism(int value, ParallelismOrigin origin) {
    /** The most subtasks that an operator can have: one for each key group. */
    public static final int MAX = 1024;

    public LaunchParallelism {
        if (value < 1 || value > MAX) {
            throw new PlanException("Parallelism must be from 1 to " + MAX + ", not " + value + ".");
        }
    }

    /** A value given by {@code --parallelism}, the API or the web page. */
    public static LaunchParallelism of(int value) {
        return new LaunchParallelism(value, ParallelismOrigin.LAUNCH);
    }

    /** One subtask for each core of this machine. */
    public static LaunchParallelism cores() {
        return new LaunchParallelism(
                Math.min(MAX, Runtime.getRuntime().availableProcessors()), ParallelismOrigin.CORES);
    }
}
