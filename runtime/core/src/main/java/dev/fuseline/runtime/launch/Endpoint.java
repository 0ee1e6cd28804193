package dev.fuseline.runtime.launch;

import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * The value of {@code --web} or {@code --flink}.
 *
 * @param host a name or an address, an IPv6 one in brackets; null if none was given
 * @param port {@link #NO_PORT} if none was given
 */
public record Endpoint(@Nullable String host, int port) {
    /** The port of an option that stands alone. */
    public static final int NO_PORT = -1;

    private static final int MAX_PORT = 65_535;

    /** Reads "PORT" or "HOST:PORT". A plain "true" is the option alone, and "false" gives null. */
    static @Nullable Endpoint parse(Setting setting, boolean needsHost) {
        String text = setting.text("true").strip();
        Boolean switchedOn = ValueParser.truth(text);
        if (switchedOn != null) {
            return switchedOn ? new Endpoint(null, NO_PORT) : null;
        }
        boolean hasHost = text.indexOf(':') >= 0;
        String expected = needsHost ? "HOST:PORT, such as localhost:8081" : "a port, or HOST:PORT";
        try {
            URI uri = new URI("//" + (hasHost ? text : "host:" + text));
            String authority = uri.getRawAuthority();
            int port = uri.getPort();
            boolean plain = authority != null && uri.getRawUserInfo() == null && authority.endsWith(text);
            if (!plain || port < 0 || port > MAX_PORT || (needsHost && (!hasHost || port == 0))) {
                throw setting.refuse(expected, text);
            }
            return new Endpoint(hasHost ? uri.getHost() : null, port);
        } catch (URISyntaxException e) {
            throw setting.refuse(expected, text);
        }
    }
}
