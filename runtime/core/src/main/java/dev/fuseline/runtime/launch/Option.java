package dev.fuseline.runtime.launch;

import java.util.Locale;

/** The options of every generated {@code main}, in the order of {@code --help}. */
enum Option {
    HELP(Arity.NONE, "", "Show this help."),
    EXPLAIN(Arity.OPTIONAL, "text|json|mermaid", "Print the plan's four graphs and run nothing."),
    PARALLELISM(Arity.ONE, "N", "Subtasks of each operator for which the pipeline sets none. Default: one per core."),
    CONFIG(Arity.ONE, "FILE", "Read options from a properties file, as in parallelism=4. The command line wins."),
    TASK_MANAGERS(
            Arity.ONE, "N", "Task managers in this JVM. Without this and --slots, the cluster is sized to the job."),
    SLOTS(Arity.ONE, "N", "Slots of each task manager. Default: one per core."),
    NO_SLOT_SHARING(Arity.NONE, "", "Give every subtask a slot of its own."),
    MEMORY(Arity.ONE, "SIZE", "Limit each task manager's buffers and tables, as in 512m; its slots get equal shares."),
    CHECKPOINT_DIR(Arity.ONE, "DIR", "Take checkpoints in DIR, and resume from the newest one there."),
    CHECKPOINT_INTERVAL(Arity.ONE, "DURATION", "Time between checkpoints. Default: 10s."),
    RESTARTS(Arity.ONE, "N", "Failures in a row that restart the job from its last checkpoint. Default: 3."),
    DROP_STATE(Arity.MANY, "NAME,...", "Resume without the stored state of these operators, or of operator.state."),
    ALLOW_OLDER_CHECKPOINT(
            Arity.NONE, "", "If the newest checkpoint is damaged, use the one before. Output may repeat."),
    DESCRIBE_CHECKPOINT(Arity.OPTIONAL, "PATH", "Print what the newest checkpoint holds and run nothing."),
    WEB(Arity.OPTIONAL, "[HOST:]PORT", "Serve the dashboard and /metrics, by default on 127.0.0.1:8081."),
    FLINK(Arity.OPTIONAL, "HOST:PORT", "Run on that Flink cluster, or in the Flink environment that launched the job.");

    /** How many values follow an option. */
    enum Arity {
        /** A flag, which takes only true or false. */
        NONE,
        OPTIONAL,
        ONE,
        MANY
    }

    final Arity arity;
    final String placeholder;
    final String help;
    final String key = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Option(Arity arity, String placeholder, String help) {
        this.arity = arity;
        this.placeholder = placeholder;
        this.help = help;
    }

    /** Whether it says what to do rather than how, and so has no place in a configuration file. */
    boolean isCommand() {
        return this == HELP || this == EXPLAIN || this == CONFIG || this == DESCRIBE_CHECKPOINT;
    }
}
