package dev.fuseline.processor.model;

import java.util.List;

/** An operator's lifecycle methods, in order of declaration. They take only the subtask and the metrics. */
public record LifecycleCalls(List<Call> open, List<Call> flush, List<Call> close) {
    public boolean isEmpty() {
        return open.isEmpty() && flush.isEmpty() && close.isEmpty();
    }
}
