package dev.fuseline.jdbc;

import dev.fuseline.io.ConnectorException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** How to connect to a database. Immutable. No message shows more of it than the host and the database's name. */
public final class Database {
    private static final String POSTGRES = "jdbc:postgresql:";
    private static final Pattern PLAIN_ADDRESS =
            Pattern.compile("jdbc:(\\w+://[\\w.\\-\\[\\]:,]+/[\\w.\\-]*)([?;].*)?");
    private static final Pattern PASSWORD = Pattern.compile("(?i)[?&;](\\w*password|pwd)=([^&;]*)");

    private final @Nullable DataSource source;
    private final String url;
    private final Map<String, String> properties;

    private Database(@Nullable DataSource source, String url, Map<String, String> properties) {
        this.source = source;
        this.url = url;
        this.properties = properties;
    }

    /** The database at a JDBC URL, such as {@code jdbc:postgresql://db:5432/shop}. */
    public static Database at(String url) {
        String address = url.replaceFirst("(?s)[?;].*", "");
        if (!url.startsWith("jdbc:") || (url.startsWith(POSTGRES) && address.contains("@"))) {
            throw new ConnectorException("A database's URL looks like jdbc:postgresql://HOST:PORT/DATABASE, and may go"
                    + " on with ?user=USER&password=PASSWORD.");
        }
        return url.startsWith(POSTGRES) ? postgres(url) : new Database(null, url, Map.of());
    }

    /** The database behind a pool or another data source, with its settings. Each subtask keeps one connection. */
    public static Database of(DataSource source) {
        return new Database(Objects.requireNonNull(source, "source"), "", Map.of());
    }

    /** This database with a user and a password. */
    public Database login(String user, String password) {
        return property("user", user).property("password", password);
    }

    /** This database with a property for the driver, such as {@code sslmode}. */
    public Database property(String name, String value) {
        if (source != null) {
            throw new IllegalStateException("Set " + name + " on the DataSource itself");
        }
        Map<String, String> more = new HashMap<>(properties);
        more.put(name, Objects.requireNonNull(value, name));
        return new Database(null, url, more);
    }

    @Override
    public String toString() {
        Matcher address = PLAIN_ADDRESS.matcher(url);
        return address.matches() ? address.group(1) : "the database";
    }

    /**
     * A connection that commits only when told.
     *
     * @param mergeInserts whether the driver may turn a batch into statements of many rows
     */
    Connection connect(boolean mergeInserts) throws SQLException {
        Properties settings = new Properties();
        if (url.startsWith(POSTGRES)) {
            settings.putAll(Map.of("loginTimeout", "5", "tcpKeepAlive", "true", "ApplicationName", "Fuseline"));
            settings.put("reWriteBatchedInserts", String.valueOf(mergeInserts));
        }
        settings.putAll(properties);
        Connection connection;
        try {
            connection = source != null ? source.getConnection() : DriverManager.getConnection(url, settings);
        } catch (SQLException e) {
            // Drivers quote the URL, so neither their message nor the exception itself may be passed on.
            String reason = withoutSecrets(SqlFaults.reason(e));
            throw SqlFaults.isPassing(e)
                    ? new SQLException(reason, "08001")
                    : new SQLException(reason, e.getSQLState());
        }
        try {
            connection.setAutoCommit(false);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** A connection for the launch, which does not wait for the server. */
    Connection connectOrRefuse() {
        try {
            return connect(false);
        } catch (SQLException e) {
            String reason = SqlFaults.reason(e);
            throw new ConnectorException("Cannot connect to " + this + ": "
                    + (reason.startsWith("No suitable driver")
                            ? "no JDBC driver accepts its URL. Check the URL, and add the driver to the job's"
                                    + " dependencies (for PostgreSQL, org.postgresql:postgresql)."
                            : reason));
        }
    }

    // PostgreSQL's driver logs a URL that it cannot parse, so it gets the passwords apart.
    private static Database postgres(String url) {
        int query = url.indexOf('?');
        Database database = new Database(null, query < 0 ? url : url.substring(0, query), Map.of());
        for (String setting :
                query < 0 ? new String[0] : url.substring(query + 1).split("&", -1)) {
            String[] parts = setting.split("=", 2);
            try {
                String value = parts.length == 1 ? "" : URLDecoder.decode(parts[1], StandardCharsets.UTF_8);
                database = database.property(parts[0], value);
            } catch (IllegalArgumentException e) {
                throw new ConnectorException(
                        "In the URL of " + database + ", write each % of " + parts[0] + " as %25.");
            }
        }
        return database;
    }

    private String withoutSecrets(String message) {
        String text = url.isEmpty() ? message : message.replace(url, toString());
        return PASSWORD.matcher(text).replaceAll("");
    }
}
