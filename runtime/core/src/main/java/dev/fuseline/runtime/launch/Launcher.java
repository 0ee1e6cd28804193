package dev.fuseline.runtime.launch;

import dev.fuseline.plan.ExecutionGraph;
import dev.fuseline.plan.Explain;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.plan.PhysicalGraph;
import dev.fuseline.plan.PlanException;
import dev.fuseline.plan.SlotPlan;
import dev.fuseline.runtime.FlinkHandle;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.checkpoint.CheckpointReport;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.Jobs;
import java.util.List;
import java.util.Map;

/** The body of every generated {@code main}. */
public final class Launcher {
    static final int SUCCESS = 0;
    static final int FAILURE = 1;
    static final int WRONG_USAGE = 2;

    private final Program program;
    private final Messages messages;

    private Launcher(Program program) {
        this.program = program;
        this.messages = new Messages(System.err, new Secrets(program.parameters()));
    }

    /** Does what the command line says. Returns on success, and exits with 1 if the job fails or 2 for wrong usage. */
    public static void main(Program program, String[] args) {
        Launcher launcher = new Launcher(program);
        int status = launcher.run(args);
        if (status != SUCCESS && FlinkRun.isCalledByFlink()) {
            // This may be a JobManager, which an exit would take down with all its jobs.
            throw new IllegalStateException(launcher.messages.last());
        } else if (status != SUCCESS) {
            System.exit(status);
        }
    }

    /** Returns the exit status. */
    private int run(String[] args) {
        try {
            return dispatch(args);
        } catch (UsageException e) {
            messages.accept(e.getMessage() + "\nRun with --help to see the options.");
            return WRONG_USAGE;
        } catch (PlanException e) {
            messages.accept(String.valueOf(e.getMessage()));
            return FAILURE;
        } catch (JobFailedException e) {
            messages.failure(e);
            return FAILURE;
        }
    }

    private int dispatch(String[] args) {
        if (List.of(args).contains("--help") || (args.length == 1 && args[0].equals("-h"))) {
            return help();
        }
        Map<String, Setting> given = CommandLine.parse(program.parameters(), args);
        if (given.containsKey(Option.HELP.key)) {
            return help();
        }
        LaunchSettings settings = new LaunchSettings(given);
        if (settings.explain != null) {
            return print(explain(settings, settings.explain));
        }
        if (settings.describeCheckpoint != null) {
            return print(CheckpointReport.of(settings.describeCheckpoint).stripTrailing() + "\n");
        }
        BoundProgram bound = new BoundProgram(program, given);
        Job job = configure(bound.define(program), settings);
        if (settings.flink != null) {
            return runOnFlink(settings, settings.flink, bound, job);
        }
        WebLauncher web = settings.web == null
                ? null
                : OptionalModule.load(WebLauncher.class, Option.WEB, "fuseline-web", program);
        return new LocalRun(settings, messages).run(job, web);
    }

    private int help() {
        Class<?> outer = program.getClass().getEnclosingClass();
        String command = (outer == null ? program.getClass() : outer).getSimpleName();
        return print(Help.of(command, program.streamGraph().name(), program.parameters()));
    }

    private String explain(LaunchSettings settings, Explain.Format format) {
        JobGraph jobGraph = JobGraph.of(program.streamGraph(), settings.parallelism);
        jobGraph.overriddenLaunch().ifPresent(messages);
        SlotPlan slots = SlotPlan.of(ExecutionGraph.of(jobGraph), settings.slotSharing);
        PhysicalGraph plan = settings.sizesCluster()
                ? PhysicalGraph.onIdleCluster(slots, settings.taskManagersOrDefault(), settings.slotsOrDefault())
                : PhysicalGraph.sizedToFit(slots);
        return Explain.of(plan, format);
    }

    private Job configure(JobDefinition definition, LaunchSettings settings) {
        Job job = Jobs.of(definition, settings.parallelism)
                .slotSharing(settings.slotSharing)
                .dropState(settings.dropState.toArray(new String[0]))
                .allowOlderCheckpoint(settings.allowOlderCheckpoint)
                .notices(messages);
        if (settings.checkpointDirectory != null) {
            job = job.checkpointDirectory(settings.checkpointDirectory);
        }
        if (settings.checkpointInterval != null) {
            job = job.checkpointInterval(settings.checkpointInterval);
        }
        return settings.restarts == null ? job : job.restarts(settings.restarts);
    }

    private int runOnFlink(LaunchSettings settings, Endpoint cluster, BoundProgram bound, Job job) {
        String address = cluster.host() == null ? null : cluster.host() + ":" + cluster.port();
        FlinkHandle handle = OptionalModule.load(FlinkLauncher.class, Option.FLINK, "fuseline-flink", program)
                .start(new FlinkLaunch(bound, job, address, settings.taskManagers, settings.slots));
        return handle == null ? SUCCESS : FlinkRun.follow(job.name(), handle, messages);
    }

    private static int print(String text) {
        System.out.print(text);
        System.out.flush();
        return SUCCESS;
    }
}
