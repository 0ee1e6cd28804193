package dev.fuseline;

/** Tells an operator which of its parallel instances it is. Any operator or lifecycle method may take one. */
public interface Subtask {
    /** Returns this subtask's number, from 0 to {@code parallelism() - 1}. */
    int index();

    /** Returns how many subtasks the operator has. */
    int parallelism();
}
