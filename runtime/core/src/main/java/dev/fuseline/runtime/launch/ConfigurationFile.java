package dev.fuseline.runtime.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the file of {@code --config}, and refuses what {@link Properties} would change or drop in silence. */
final class ConfigurationFile {
    private static final int MAX_BYTES = 1 << 20;

    /** Escapes that no Windows path holds by accident: a tab is one only where it is the whole value. */
    private static final Pattern DELIBERATE_ESCAPE =
            Pattern.compile("\\\\([\\\\:=#!\"' ]|u\\p{XDigit}{4}|$)|(?<=[=: ])\\\\t$");

    private static final Pattern QUOTED_VALUE = Pattern.compile("[\\w.-]+[=:\\s]+([\"']).*\\1\\s*");

    private ConfigurationFile() {}

    /** The properties, in the file's order. */
    static Map<String, String> read(Path file) {
        String problem;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length <= MAX_BYTES) {
                String text = StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes))
                        .toString();
                return parse(text.startsWith("\uFEFF") ? text.substring(1) : text, file);
            }
            problem = "it is larger than 1 MB";
        } catch (NoSuchFileException e) {
            problem = "it does not exist";
        } catch (AccessDeniedException e) {
            problem = "permission is denied";
        } catch (CharacterCodingException e) {
            problem = "it is not UTF-8 text";
        } catch (IOException e) {
            problem = String.valueOf(e.getMessage());
        }
        throw new UsageException("Cannot read the configuration file " + file + ": " + problem + ".");
    }

    private static Map<String, String> parse(String text, Path file) throws IOException {
        if (text.indexOf('\0') >= 0) {
            throw new CharacterCodingException();
        }
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).stripLeading();
            boolean comment = line.startsWith("#") || line.startsWith("!");
            if (!comment && DELIBERATE_ESCAPE.matcher(line).replaceAll("").contains("\\")) {
                throw new IOException("line " + (i + 1) + " has a single backslash; write two, or / in a path");
            }
            if (QUOTED_VALUE.matcher(line).matches()) {
                throw new IOException("line " + (i + 1)
                        + " has its value in quotes; remove them, or keep them with a backslash before the first");
            }
        }
        Map<String, String> found = new LinkedHashMap<>();
        Properties collector = new Properties() {
            private static final long serialVersionUID = 1L;

            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                String earlier = found.put(key.toString(), value.toString());
                if (earlier != null && !earlier.equals(value)) {
                    throw new UsageException(file + " sets " + key + " twice. Keep one, or join a list with commas.");
                }
                return earlier;
            }
        };
        try {
            collector.load(new StringReader(text));
        } catch (UsageException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new IOException("it holds a broken escape", e);
        }
        return found;
    }
}
