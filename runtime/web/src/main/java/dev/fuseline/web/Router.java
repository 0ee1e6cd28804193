package dev.fuseline.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks each request with the {@link Guard} and hands it on. It never reads a request's body. */
final class Router implements HttpHandler {
    private static final Pattern JOB = Pattern.compile("/api/jobs/(\\d{1,9})");
    private static final Pattern COMMAND = Pattern.compile("/api/jobs/(\\d{1,9})/(stop|drain|rescale)");
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'";
    private static final Response NOT_FOUND = Response.text(404, "There is nothing at this address.");
    private static final Response NO_TOKEN =
            Response.text(401, "This needs the token that was printed when the dashboard started.");

    private final Guard guard;
    private final Assets assets;
    private final JobApi jobs;
    private final PrometheusMetrics metrics;

    Router(Guard guard, Assets assets, JobApi jobs, PrometheusMetrics metrics) {
        this.guard = guard;
        this.assets = assets;
        this.jobs = jobs;
        this.metrics = metrics;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = answer(exchange);
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", response.type);
            headers.set("Content-Security-Policy", POLICY);
            headers.set("Cross-Origin-Resource-Policy", "same-origin");
            headers.set("Cross-Origin-Opener-Policy", "same-origin");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Referrer-Policy", "same-origin");
            headers.set("Cache-Control", "no-store");
            if (response.status == NO_TOKEN.status) {
                headers.set("WWW-Authenticate", "Bearer");
            }
            boolean head = exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(response.status, head ? -1 : response.body.length);
            if (!head) {
                exchange.getResponseBody().write(response.body);
            }
        }
    }

    private Response answer(HttpExchange exchange) throws IOException {
        Headers request = exchange.getRequestHeaders();
        String path = String.valueOf(exchange.getRequestURI().getRawPath());
        String method = exchange.getRequestMethod();
        boolean reads = method.equals("GET") || method.equals("HEAD");
        if (reads && path.equals("/")) {
            // Any site may link here. The page is empty until its script asks for data, with the token if need be.
            return guard.mayRead(request) ? assets.page() : assets.page().withStatus(NO_TOKEN.status);
        }
        if (Guard.isFromAnotherSite(request)) {
            return Response.text(403, "The dashboard answers no other web site.");
        }
        Response file = reads ? assets.file(path) : null;
        if (file != null) {
            return file;
        }
        if (!(reads ? guard.mayRead(request) : guard.mayChange(request))) {
            return NO_TOKEN;
        }
        Matcher command = COMMAND.matcher(path);
        if (command.matches()) {
            int id = Integer.parseInt(command.group(1));
            return method.equals("POST")
                    ? jobs.command(id, command.group(2), parameter(exchange, "parallelism"))
                    : wrongMethod(exchange, "POST");
        }
        return reads ? read(exchange, path) : wrongMethod(exchange, "GET, HEAD");
    }

    private Response read(HttpExchange exchange, String path) throws IOException {
        if (path.equals("/metrics")) {
            return metrics.scrape(exchange.getRequestHeaders().getFirst("Accept"));
        }
        if (path.equals("/api/jobs")) {
            return jobs.list();
        }
        Matcher job = JOB.matcher(path);
        return job.matches() ? jobs.detail(Integer.parseInt(job.group(1)), parameter(exchange, "plan")) : NOT_FOUND;
    }

    private static Response wrongMethod(HttpExchange exchange, String allowed) {
        exchange.getResponseHeaders().set("Allow", allowed);
        return Response.text(405, "This address takes " + allowed + ".");
    }

    private static @Nullable String parameter(HttpExchange exchange, String name) {
        String query = exchange.getRequestURI().getQuery();
        for (String pair : query == null ? new String[0] : query.split("&", -1)) {
            if (pair.startsWith(name + "=")) {
                return pair.substring(name.length() + 1);
            }
        }
        return null;
    }
}
