package dev.fuseline.runtime.launch;

import java.io.Serializable;
import java.util.List;

/**
 * What the user wrote for one option.
 *
 * @param place how a message names it: "--port", or "port in job.properties"
 * @param texts one for each value given; none if the option stands alone
 * @param configured whether it comes from the configuration file
 */
record Setting(String place, List<String> texts, boolean configured) implements Serializable {
    /** The only value, or {@code alone} if there is none. */
    String text(String alone) {
        return texts.isEmpty() ? alone : texts.get(0);
    }

    UsageException refuse(String expected, String text) {
        return new UsageException(place + " takes " + expected + ", not \"" + text + "\".");
    }
}
