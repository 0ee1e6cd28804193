package dev.fuseline.runtime.sink;

import dev.fuseline.io.Output;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.source.LaunchSubtask;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.OperatorFailure;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.TaskContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One attempt of one connector sink. An engine restores the entries of all earlier writers into {@link #state}, and
 * then takes a {@link #driver} for each subtask, on any thread. Whatever goes wrong comes out as an {@link
 * OperatorFailure}.
 */
public final class SinkPlan {
    /** The name of every sink's stored state. */
    public static final String STATE_NAME = "sink commits";

    private final JobDefinition definition;
    private final String operator;
    private final Ledger stored;
    private OutputContext context;
    private @Nullable Output<Object> output;
    private boolean replaced;

    /** @param jobId new for every fresh start, and the same whenever the job resumes */
    @SuppressWarnings("unchecked") // The records only pass from the generated task to its own output.
    public SinkPlan(JobDefinition definition, String sink, int parallelism, String jobId, boolean checkpointing) {
        this.definition = definition;
        this.operator = sink;
        stored = new Ledger(sink);
        RecordType<Object> type = (RecordType<Object>) definition.recordType(sink);
        String job = definition.streamGraph().name();
        context = new OutputContext(job, jobId, sink, type, 0, parallelism, checkpointing, null, null);
    }

    /** Writes to {@code replacement} instead of calling the sink's method. */
    @SuppressWarnings("unchecked")
    public void replaceOutput(Output<?> replacement) {
        output = (Output<Object>) replacement;
        replaced = true;
    }

    /** Takes the stored entries of every earlier writer. */
    public StoredState state() {
        return stored;
    }

    public Output.Guarantee guarantee() {
        return output().guarantee();
    }

    public String describe() {
        return output().describe();
    }

    /** Refuses a target that cannot work. Once for the job, at launch. */
    public void check(Predicate<Path> isJobInput) {
        context = context.knowing(isJobInput);
        try {
            output().check(context);
        } catch (Exception e) {
            throw failure(operator, e);
        }
    }

    /** The driver of the subtask that {@code task} belongs to. */
    @SuppressWarnings("unchecked")
    public SinkDriver driver(TaskContext task, Runnable requestCheckpoint) {
        int subtask = task.subtask().index();
        List<Ledger.Account> inherited = new ArrayList<>();
        for (Ledger.Account account : stored.accounts) {
            if (account.subtask % context.parallelism() == subtask) {
                inherited.add(account);
            }
        }
        try {
            Output<Object> own = replaced
                    ? output()
                    : (Output<Object>) definition.output(operator, task.subtask(), task.metrics(operator));
            return new SinkDriver(own, context, subtask, requestCheckpoint, inherited);
        } catch (Exception e) {
            throw failure(operator, e);
        }
    }

    /**
     * Completes the output, once for the job, after the last commit of every writer. It may be repeated after a crash.
     *
     * @param lastStates every driver's {@link SinkDriver#lastState}, in the order of the subtasks
     */
    public void finish(List<byte @Nullable []> lastStates) {
        List<byte[]> states = new ArrayList<>();
        for (byte[] state : lastStates) {
            if (state != null) {
                states.add(state);
            }
        }
        try {
            output().finish(context, states);
        } catch (Exception e) {
            throw failure(operator, e);
        }
    }

    /** Removes what was never committed, after the writers of a job that nothing can resume are closed. */
    public void discard() {
        try {
            output().discard(context);
        } catch (Exception e) {
            throw failure(operator, e);
        }
    }

    static OperatorFailure failure(String operator, Exception cause) {
        return cause instanceof OperatorFailure named ? named : new OperatorFailure(operator, cause);
    }

    @SuppressWarnings("unchecked")
    private Output<Object> output() {
        if (output == null) {
            LaunchSubtask launch = new LaunchSubtask(context.parallelism());
            try {
                output = (Output<Object>) definition.output(operator, launch, launch);
                return Objects.requireNonNull(output, "the method returned null instead of an Output");
            } catch (Exception e) {
                throw failure(operator, e);
            }
        }
        return output;
    }
}
