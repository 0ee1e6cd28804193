package dev.fuseline.web;

import java.nio.charset.StandardCharsets;

/** An answer to a request, complete before any of it is sent. */
final class Response {
    final int status;
    final String type;
    final byte[] body;

    Response(int status, String type, byte[] body) {
        this.status = status;
        this.type = type;
        this.body = body;
    }

    static Response text(int status, String message) {
        return new Response(status, "text/plain; charset=utf-8", (message + "\n").getBytes(StandardCharsets.UTF_8));
    }

    static Response json(String document) {
        return new Response(200, "application/json", document.getBytes(StandardCharsets.UTF_8));
    }

    Response withStatus(int other) {
        return new Response(other, type, body);
    }
}
