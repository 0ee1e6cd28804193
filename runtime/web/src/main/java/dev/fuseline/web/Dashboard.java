package dev.fuseline.web;

import com.sun.net.httpserver.HttpServer;
import dev.fuseline.runtime.LocalCluster;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;

/**
 * A web server that shows the jobs of a cluster, serves their metrics at {@code /metrics}, and can stop, drain and
 * rescale them.
 *
 * <pre>{@code
 * try (LocalCluster cluster = LocalCluster.of(2, 3);
 *         Dashboard dashboard = Dashboard.on(cluster).port(8081).start()) {
 *     System.err.println("Dashboard: " + dashboard.link());
 *     cluster.submit(job).await();
 * }
 * }</pre>
 *
 * <p>On a loopback address, which is the default, reading needs no token. Changing a job needs the {@link #token()},
 * and so does reading on any other address. The server speaks plain HTTP.
 */
public final class Dashboard implements AutoCloseable {
    private static final int THREADS = 16;

    /** The settings of a dashboard that has not started yet. */
    public static final class Builder {
        private final LocalCluster cluster;
        private String host = "127.0.0.1";
        private int port;
        private boolean tokenToRead;
        private UnaryOperator<String> mask = UnaryOperator.identity();

        private Builder(LocalCluster cluster) {
            this.cluster = cluster;
        }

        /** Listens on this name or address instead of 127.0.0.1. */
        public Builder host(String host) {
            this.host = host;
            return this;
        }

        /** Listens on this port; 0, the default, is any free one. */
        public Builder port(int port) {
            this.port = port;
            return this;
        }

        /** Asks for the token before showing anything, on loopback too: for a machine that others log in to. */
        public Builder tokenToRead() {
            this.tokenToRead = true;
            return this;
        }

        /** Passes failures, metric names and other text from jobs through {@code mask}, which hides secrets in it. */
        public Builder mask(UnaryOperator<String> mask) {
            this.mask = mask;
            return this;
        }

        /**
         * Starts the server.
         *
         * @throws IOException if the host is unknown or the port is taken
         */
        public Dashboard start() throws IOException {
            return new Dashboard(this);
        }
    }

    private final HttpServer server;
    private final ExecutorService threads;
    private final Guard guard;
    private final JobApi jobs;
    private final URI uri;

    private Dashboard(Builder settings) throws IOException {
        InetAddress address = InetAddress.getByName(settings.host);
        guard = new Guard(settings.tokenToRead || Guard.needsTokenToRead(address));
        jobs = new JobApi(settings.cluster, settings.mask);
        Router router = new Router(guard, new Assets(), jobs, new PrometheusMetrics(settings.cluster, settings.mask));
        server = HttpServer.create(new InetSocketAddress(address, settings.port), 0);
        uri = uriOf(address.isAnyLocalAddress() ? "localhost" : settings.host, server);
        threads = Executors.newFixedThreadPool(THREADS, task -> {
            Thread thread = new Thread(task, "fuseline-web");
            thread.setDaemon(true);
            return thread;
        });
        server.createContext("/", router);
        server.setExecutor(threads);
        server.start();
    }

    /** Begins the settings of a dashboard for {@code cluster}. */
    public static Builder on(LocalCluster cluster) {
        return new Builder(cluster);
    }

    /** The address of the page, without the token. */
    public URI uri() {
        return uri;
    }

    /** The address of the page with the token in its fragment, which browsers send to no server. */
    public URI link() {
        return uri.resolve("/#token=" + token());
    }

    /** The secret that this server made when it started. Clients send it as {@code Authorization: Bearer TOKEN}. */
    public String token() {
        return guard.token();
    }

    /** Stops the server, and no job. If a page is open, it first gets a moment to show how the jobs ended. */
    @Override
    public void close() {
        jobs.letViewersCatchUp();
        server.stop(0);
        threads.shutdownNow();
    }

    private static URI uriOf(String host, HttpServer server) throws UnknownHostException {
        try {
            return new URI("http", null, host, server.getAddress().getPort(), "/", null, null);
        } catch (URISyntaxException e) {
            server.stop(0);
            throw new UnknownHostException(host + " cannot be the host of a URL");
        }
    }
}
