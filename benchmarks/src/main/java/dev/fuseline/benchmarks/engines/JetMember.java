package dev.fuseline.benchmarks.engines;

import com.hazelcast.config.Config;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.core.Hazelcast;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.jet.JetService;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;

/** A lone Hazelcast member on the loopback address, that all runs of a trial share. */
public final class JetMember implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    private final HazelcastInstance member;

    private JetMember(Trial trial) {
        long start = System.nanoTime();
        member = Hazelcast.newHazelcastInstance(isolated(trial.parallelism()));
        Meter.figure(Measure.ENGINE_START, (System.nanoTime() - start) / 1e6);
    }

    /** Returns the trial's member, which the first call starts. */
    public static JetService of(Trial trial) throws Exception {
        return trial.shared(JetMember.class, () -> new JetMember(trial)).member.getJet();
    }

    /** Returns settings under which Hazelcast neither multicasts, probes for a cloud, nor phones home. */
    public static Config isolated(int cooperativeThreads) {
        Config config = new Config();
        config.setProperty("hazelcast.phone.home.enabled", "false");
        config.setProperty("hazelcast.socket.bind.any", "false");
        config.setProperty("hazelcast.socket.server.bind.any", "false");
        config.setProperty("hazelcast.socket.client.bind.any", "false");
        config.setProperty("hazelcast.local.localAddress", LOOPBACK);
        config.setProperty("hazelcast.discovery.enabled", "false");
        config.setProperty("hazelcast.logging.type", "none");
        JoinConfig join = config.getNetworkConfig().getJoin();
        join.getMulticastConfig().setEnabled(false);
        join.getTcpIpConfig().setEnabled(false);
        join.getAutoDetectionConfig().setEnabled(false);
        config.getNetworkConfig().setPort(0).getInterfaces().setEnabled(true).addInterface(LOOPBACK);
        config.getJetConfig().setEnabled(true).setCooperativeThreadCount(cooperativeThreads);
        return config;
    }

    @Override
    public void close() {
        member.getLifecycleService().terminate();
    }
}
