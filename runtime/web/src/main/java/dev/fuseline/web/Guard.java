package dev.fuseline.web;

import com.sun.net.httpserver.Headers;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Decides who may read and who may change a job.
 *
 * <p>Another web site has three ways to reach a server on the user's machine. It can send a request from its own
 * origin, which browsers mark and this class refuses. It can point its own host name at this machine, which shows in
 * the Host header, so reading without the token needs a loopback name there. And it can make the browser send stored
 * credentials, so there are none: the token travels only in a header that the dashboard's own script sets.
 */
final class Guard {
    private static final int TOKEN_BYTES = 20;
    private static final String BEARER = "Bearer ";
    private static final Pattern LOOPBACK_HOST =
            Pattern.compile("(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?", Pattern.CASE_INSENSITIVE);

    private final boolean tokenToRead;
    private final String token;

    Guard(boolean tokenToRead) {
        this.tokenToRead = tokenToRead;
        byte[] random = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(random);
        this.token = HexFormat.of().formatHex(random);
    }

    static boolean needsTokenToRead(InetAddress listeningOn) {
        return !listeningOn.isLoopbackAddress();
    }

    String token() {
        return token;
    }

    boolean mayRead(Headers request) {
        String host = request.getFirst("Host");
        return mayChange(request)
                || (!tokenToRead && host != null && LOOPBACK_HOST.matcher(host).matches());
    }

    boolean mayChange(Headers request) {
        String credentials = request.getFirst("Authorization");
        return credentials != null
                && credentials.regionMatches(true, 0, BEARER, 0, BEARER.length())
                && MessageDigest.isEqual(
                        token.getBytes(StandardCharsets.UTF_8),
                        credentials.substring(BEARER.length()).strip().getBytes(StandardCharsets.UTF_8));
    }

    /** Whether a browser says that a page of another origin made the request. Another port is another origin. */
    static boolean isFromAnotherSite(Headers request) {
        String site = request.getFirst("Sec-Fetch-Site");
        if (site != null && !site.equals("same-origin") && !site.equals("none")) {
            return true;
        }
        String origin = request.getFirst("Origin");
        String host = request.getFirst("Host");
        return origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host);
    }
}
