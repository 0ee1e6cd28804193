package dev.fuseline.web;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The page's own files. They are a fixed list, so no request names a resource, and they say nothing of any job. */
final class Assets {
    private static final String SCRIPT = "text/javascript; charset=utf-8";
    private static final String DAGRE = "META-INF/resources/webjars/dagre/0.8.4/dist/dagre.min.js";
    private static final List<String> SCRIPTS = List.of(
            "app",
            "server",
            "dom",
            "format",
            "figures",
            "overview",
            "diagram",
            "graphs",
            "slots",
            "tables",
            "commands");

    private final Response page;
    private final Map<String, Response> files = new HashMap<>();

    Assets() throws IOException {
        page = own("index.html", "text/html; charset=utf-8");
        files.put("/static/style.css", own("style.css", "text/css; charset=utf-8"));
        files.put("/static/diagram.css", own("diagram.css", "text/css; charset=utf-8"));
        files.put("/static/icon.svg", own("icon.svg", "image/svg+xml"));
        files.put("/static/dagre.js", load(DAGRE, Assets.class.getClassLoader().getResourceAsStream(DAGRE), SCRIPT));
        for (String script : SCRIPTS) {
            files.put("/static/" + script + ".js", own(script + ".js", SCRIPT));
        }
    }

    Response page() {
        return page;
    }

    @Nullable
    Response file(String path) {
        return files.get(path);
    }

    private static Response own(String name, String type) throws IOException {
        return load(name, Assets.class.getResourceAsStream(name), type);
    }

    private static Response load(String name, @Nullable InputStream resource, String type) throws IOException {
        if (resource == null) {
            throw new FileNotFoundException(name + " is missing from the class path");
        }
        try (resource) {
            return new Response(200, type, resource.readAllBytes());
        }
    }
}
