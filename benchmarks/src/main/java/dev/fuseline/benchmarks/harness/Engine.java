package dev.fuseline.benchmarks.harness;

/**
 * One column of a table: an engine, or an engine set up in a certain way.
 *
 * @param id its name on the command line
 * @param peer whether it competes for "best peer"; any other column gets a ratio of its own
 */
public record Engine(String id, String title, boolean peer) {
    public static final Engine FUSELINE = new Engine("fuseline", "Fuseline", false);
    public static final Engine FLINK = new Engine("flink", "Flink", true);
    public static final Engine JET = new Engine("jet", "Jet", true);
    public static final Engine HAND = new Engine("hand", "By hand", false);
}
