package dev.fuseline.benchmarks.core;

import dev.fuseline.Chain;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;

/** The chain workload with a thread for every subtask of every operator. */
@Pipeline
@Chain(Chain.Mode.DISABLE)
public class UnchainedPipeline extends ChainPipeline {
    public UnchainedPipeline(@Param long records) {
        super(records);
    }
}
