package dev.fuseline.flink;

import dev.fuseline.conformance.behaviour.BehaviourSuite;
import dev.fuseline.conformance.behaviour.Engine;
import dev.fuseline.runtime.FlinkHandle;
import org.apache.flink.configuration.Configuration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

class FlinkBehaviourTest extends BehaviourSuite {
    private static LocalFlink flink;

    @BeforeAll
    static void startCluster() {
        Configuration settings = new Configuration();
        settings.setString("restart-strategy.exponential-delay.initial-backoff", "10 ms");
        flink = LocalFlink.start(2, 8, settings);
    }

    @AfterAll
    static void endCluster() {
        flink.close();
    }

    @Override
    protected Engine engine() {
        return job -> {
            FlinkHandle handle = flink.submit(job);
            return new Engine.Running(handle, handle::await);
        };
    }
}
