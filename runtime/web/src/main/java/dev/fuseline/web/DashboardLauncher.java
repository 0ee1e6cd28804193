package dev.fuseline.web;

import dev.fuseline.runtime.LocalCluster;
import dev.fuseline.runtime.launch.Endpoint;
import dev.fuseline.runtime.launch.WebLauncher;
import java.io.IOException;
import java.net.BindException;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Starts a {@link Dashboard} for {@code --web}. It is public only so that {@code ServiceLoader} can make it. */
public final class DashboardLauncher implements WebLauncher {
    private static final int USUAL_PORT = 8081;

    @Override
    public Runnable start(LocalCluster cluster, Endpoint endpoint, UnaryOperator<String> mask, Consumer<String> notices)
            throws IOException {
        String host = endpoint.host() == null ? "127.0.0.1" : endpoint.host();
        Dashboard.Builder settings = Dashboard.on(cluster).host(host).mask(mask);
        Dashboard dashboard;
        try {
            dashboard = endpoint.port() == Endpoint.NO_PORT
                    ? onUsualPort(settings)
                    : settings.port(endpoint.port()).start();
        } catch (IOException e) {
            throw new IOException(
                    "The dashboard cannot listen on " + host + ":" + endpoint.port() + ": " + e.getMessage()
                            + ". Give --web another address, or --web=0 for any free port.",
                    e);
        }
        notices.accept("Dashboard: " + dashboard.link());
        return dashboard::close;
    }

    /** A user who names no port wants a dashboard more than that port. */
    private static Dashboard onUsualPort(Dashboard.Builder settings) throws IOException {
        try {
            return settings.port(USUAL_PORT).start();
        } catch (BindException taken) {
            return settings.port(0).start();
        }
    }
}
