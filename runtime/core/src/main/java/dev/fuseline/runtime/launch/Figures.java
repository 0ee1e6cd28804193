package dev.fuseline.runtime.launch;

/** Numbers as the progress line and the summary show them, without the start-up cost of {@code String.format}. */
final class Figures {
    private Figures() {}

    /** As in "1 record" and "12,000 records". */
    static String count(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    static String grouped(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** As in "950/s", "12.5k/s" and "3.1M/s". */
    static String rate(long records, long nanos) {
        double perSecond = records * 1e9 / Math.max(1, nanos);
        if (perSecond < 999.5) {
            return Math.round(perSecond) + "/s";
        }
        return perSecond < 999_950 ? tenths(perSecond / 1e3) + "k/s" : tenths(perSecond / 1e6) + "M/s";
    }

    /** As in "420 ms", "12.5 s" and "1 h 5 min". */
    static String time(long nanos) {
        long millis = nanos / 1_000_000;
        long seconds = millis / 1_000;
        if (seconds < 60) {
            return seconds == 0 ? millis + " ms" : tenths(millis / 1e3) + " s";
        }
        return seconds < 3_600
                ? seconds / 60 + " min " + seconds % 60 + " s"
                : seconds / 3_600 + " h " + seconds / 60 % 60 + " min";
    }

    private static String tenths(double value) {
        long tenths = Math.round(value * 10);
        return tenths / 10 + "." + tenths % 10;
    }
}
