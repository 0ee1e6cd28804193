package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.LocalCluster;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What {@code --web} starts. {@code fuseline-web} provides it as a service. */
public interface WebLauncher {
    /**
     * Serves the cluster's dashboard, and returns what stops it.
     *
     * @param mask hides secrets; all text from a job passes through it before it is shown
     * @param notices tells the user where the dashboard is
     * @throws IOException with a message for the user, if the address cannot be bound
     */
    Runnable start(LocalCluster cluster, Endpoint endpoint, UnaryOperator<String> mask, Consumer<String> notices)
            throws IOException;
}
