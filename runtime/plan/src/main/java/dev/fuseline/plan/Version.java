package dev.fuseline.plan;

/** The release of Fuseline. As a constant it is copied into the processor and the runtime when they are built. */
public final class Version {
    public static final String CURRENT = "0.1.0-SNAPSHOT";

    private Version() {}
}
