package dev.fuseline.conformance.behaviour;

import dev.fuseline.runtime.JobHandle;

class EmbeddedBehaviourTest extends BehaviourSuite {
    @Override
    protected Engine engine() {
        return job -> {
            JobHandle handle = job.start();
            return new Engine.Running(handle, handle::await);
        };
    }
}
