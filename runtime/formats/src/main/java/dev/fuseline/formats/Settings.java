package dev.fuseline.formats;

import dev.fuseline.formats.text.Spelling;
import dev.fuseline.formats.write.PartitionKey;
import dev.fuseline.io.Inputs;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The options that both formats have. */
record Settings(
        Spelling spelling, Charset charset, int maxRowBytes, List<PartitionKey> partitionKeys, Duration commitEvery) {
    static final Settings DEFAULT = new Settings(
            Spelling.DEFAULT, StandardCharsets.UTF_8, Inputs.MAX_LINE_BYTES, List.of(), Duration.ofSeconds(2));

    Settings withSpelling(Spelling value) {
        return new Settings(value, charset, maxRowBytes, partitionKeys, commitEvery);
    }

    Settings withCharset(Charset value) {
        return new Settings(spelling, value, maxRowBytes, partitionKeys, commitEvery);
    }

    Settings withMaxRowBytes(int value) {
        return new Settings(spelling, charset, value, partitionKeys, commitEvery);
    }

    Settings withPartitionKey(PartitionKey key) {
        List<PartitionKey> keys = new ArrayList<>(partitionKeys);
        keys.add(key);
        return new Settings(spelling, charset, maxRowBytes, List.copyOf(keys), commitEvery);
    }

    Settings withCommitEvery(Duration value) {
        return new Settings(spelling, charset, maxRowBytes, partitionKeys, value);
    }
}
