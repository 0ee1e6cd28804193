package dev.fuseline.plan;

/** The five levels that can set an operator's parallelism. The first that has a value wins. */
public enum ParallelismOrigin {
    METHOD("the method"),
    CLASS("the class"),
    LAUNCH("the launch"),
    CONFIG("the configuration file"),
    CORES("the number of cores");

    private final String phrase;

    ParallelismOrigin(String phrase) {
        this.phrase = phrase;
    }

    /** Words that can follow "set by". */
    public String phrase() {
        return phrase;
    }
}
