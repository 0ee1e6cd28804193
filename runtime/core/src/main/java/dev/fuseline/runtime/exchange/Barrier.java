package dev.fuseline.runtime.exchange;

/**
 * Divides every channel into the records that a checkpoint covers and those that it does not.
 *
 * @param checkpoint the checkpoint's number
 * @param isLast whether the subtasks end after this checkpoint
 */
public record Barrier(long checkpoint, boolean isLast) {}
