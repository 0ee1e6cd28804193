package dev.fuseline.runtime.job;

import dev.fuseline.plan.ExecutionGraph;
import dev.fuseline.plan.ExecutionState;
import dev.fuseline.plan.ExecutionVertex;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.plan.PhysicalGraph;
import dev.fuseline.plan.PlanException;
import dev.fuseline.plan.SlotPlan;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.metrics.JobStatus;
import dev.fuseline.runtime.slots.Slot;
import dev.fuseline.runtime.slots.SlotPool;
import dev.fuseline.runtime.spi.JobDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A started job: its thread, which gets slots and makes one attempt after another, and the handle on it. */
final class RunningJob implements JobHandle {
    /*
     * The job's thread owns the lease, the checkpoints and the attempt, and is the only writer of the volatile fields.
     * Other threads read those, and reach it through `requests`. The job has ended when its thread has.
     */

    /** The newest attempt, if the job has its slots, and what was read before it. A status needs both at once. */
    private record Shift(@Nullable Attempt attempt, long recordsBefore) {}

    private static final AtomicInteger IDS = new AtomicInteger();

    private final int id = IDS.incrementAndGet();
    private final JobDefinition definition;
    private final String name;
    private final Settings settings;
    private final SlotPool pool;
    private final Thread thread;
    private final Requests requests;
    private final Checkpoints checkpoints;
    private final RestartPolicy restartPolicy;
    private final long startedAt = System.nanoTime();

    private SlotPool.Lease lease;
    private boolean alreadyFinished;
    private long recordsCarried;
    private volatile PhysicalGraph plan;
    private volatile JobState state;
    private volatile Shift shift = new Shift(null, 0);
    private volatile @Nullable JobFailedException failure;
    private volatile int restarts;
    private volatile long endedAt;

    private RunningJob(JobDefinition definition, Settings settings, SlotPool pool) {
        this.definition = definition;
        this.name = definition.streamGraph().name();
        this.settings = settings;
        this.pool = pool;
        this.thread = new Thread("fuseline-job " + name) {
            @Override
            public void run() {
                live();
            }
        };
        thread.setDaemon(false);
        this.requests = new Requests(thread);
        this.checkpoints = new Checkpoints(name, settings);
        this.restartPolicy = new RestartPolicy(settings);
        SlotPlan slots = planFor(settings.parallelism);
        this.lease = pool.request(id, slots.slots().size(), requests.signal);
        this.plan = place(slots);
        this.state = lease.isGranted() ? JobState.STARTING : JobState.WAITING;
    }

    static RunningJob start(JobDefinition definition, Settings settings, SlotPool pool) {
        RunningJob job = new RunningJob(definition, settings, pool);
        job.thread.start();
        return job;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public JobState state() {
        JobState known = state;
        Attempt current = shift.attempt();
        return known == JobState.STARTING && current != null && current.hasStarted() ? JobState.RUNNING : known;
    }

    @Override
    public PhysicalGraph plan() {
        return plan;
    }

    @Override
    public JobStatus status() {
        JobState now = state();
        Shift seen = shift;
        Attempt current = seen.attempt();
        return new JobStatus(
                id,
                name,
                now,
                (now.hasEnded() ? endedAt : System.nanoTime()) - startedAt,
                plan,
                restarts,
                seen.recordsBefore(),
                current == null ? List.of() : current.crew().status(),
                checkpoints.status(),
                failure);
    }

    @Override
    public JobResult await() {
        join(0);
        return result();
    }

    @Override
    public JobResult await(Duration timeout) throws TimeoutException {
        join(Math.max(1, TimeUnit.MILLISECONDS.convert(timeout)));
        if (thread.isAlive()) {
            throw new TimeoutException(name + " is still " + state() + " after " + timeout);
        }
        return result();
    }

    @Override
    public void stop() {
        requests.stop = true;
        signalAndAwaitEnd();
    }

    @Override
    public void drain() {
        requests.drain = true;
        signalAndAwaitEnd();
    }

    @Override
    public void cancel() {
        requests.cancel = true;
        signalAndAwaitEnd();
    }

    @Override
    public void rescale(int parallelism) {
        Attempt current = shift.attempt();
        if (!checkpoints.areStored()) {
            throw new JobRefusedException(
                    "A job is rescaled through a checkpoint, and " + name + " was started without --checkpoint-dir.");
        } else if (current == null || state() != JobState.RUNNING) {
            throw new JobRefusedException("Only a running job can be rescaled, and " + name + " is " + state() + ".");
        }
        SlotPlan next;
        try {
            next = planFor(LaunchParallelism.of(parallelism));
        } catch (PlanException e) {
            throw new JobRefusedException(String.valueOf(e.getMessage()), e);
        }
        JobGraph graph = next.executionGraph().jobGraph();
        if (!graph.streamGraph().dependsOnLaunch()) {
            throw new JobRefusedException("The launch parallelism changes nothing: " + name + " sets its own.");
        }
        for (String operator : current.fixedOperators()) {
            StreamNode node = graph.streamGraph().node(operator);
            if (graph.parallelism(node) != plan.jobGraph().parallelism(node)) {
                throw new JobRefusedException(operator + " keeps per-subtask state, which cannot be shared out anew,"
                        + " so its parallelism must stay " + plan.jobGraph().parallelism(node) + ".");
            }
        }
        requests.rescale(next);
        requests.signal.raise();
    }

    private void live() {
        JobState end = JobState.FAILED;
        try {
            String overridden = plan.jobGraph().overriddenLaunch().orElse(null);
            if (overridden != null) {
                settings.notice(overridden);
            }
            end = attempts();
        } catch (Throwable e) {
            failure = Failures.explain(e);
        } finally {
            pool.release(lease);
            try {
                checkpoints.close();
            } finally {
                endedAt = System.nanoTime();
                state = end;
            }
        }
    }

    private JobState attempts() {
        checkpoints.refuseIfRead(definition, plan.jobGraph());
        for (boolean first = true; ; first = false) {
            if (!checkpoints.load()) {
                alreadyFinished = true;
                settings.notice(name + " has already finished, as "
                        + checkpoints.describe(checkpoints.status().lastId())
                        + " records, so nothing is written. To run it again, empty"
                        + " that directory or name another.");
                return JobState.FINISHED;
            }
            if (!awaitSlots()) {
                return requests.cancel ? JobState.CANCELLED : JobState.STOPPED;
            }
            plan = place(plan.slotPlan());
            Attempt next = new Attempt(definition, settings, plan.slotPlan(), lease.slots(), checkpoints, requests);
            shift = new Shift(next, recordsCarried);
            state = JobState.STARTING;
            JobState end = runOnce(next, first);
            if (end != JobState.RESTARTING) {
                return end;
            }
            replan();
        }
    }

    /** Returns how the job ends, or {@code RESTARTING}. */
    private JobState runOnce(Attempt next, boolean first) {
        long start = System.nanoTime();
        long completedBefore = checkpoints.status().completed();
        try {
            JobState end = next.run(first);
            if (end != JobState.STOPPED || requests.stop || !requests.wantRescale()) {
                return end;
            }
            recordsCarried = status().recordsRead();
        } catch (JobFailedException e) {
            // What fails before the first record is a mistake in the launch, and a restart would repeat it.
            boolean launch = first && !next.hasStarted();
            if (launch || !checkpoints.areStored() || isEnding() || next.crew().isStuck()) {
                throw e;
            }
            boolean checkpointed = checkpoints.status().completed() > completedBefore;
            long delay = restartPolicy.delayAfter(e, System.nanoTime() - start, checkpointed);
            failure = e;
            recordsCarried = 0;
            state = JobState.RESTARTING;
            restarts = restartPolicy.total();
            if (!sleep(delay)) {
                return requests.cancel ? JobState.CANCELLED : JobState.STOPPED;
            }
        } finally {
            next.crew().dismiss();
        }
        state = JobState.RESTARTING;
        return JobState.RESTARTING;
    }

    private void replan() {
        SlotPlan next = requests.takeRescale();
        if (next == null) {
            next = planFor(plan.jobGraph().launchParallelism());
        } else {
            lease = pool.exchange(lease, next.slots().size());
        }
        plan = place(next);
    }

    private SlotPlan planFor(LaunchParallelism parallelism) {
        try {
            JobGraph graph = JobGraph.of(definition.streamGraph(), parallelism);
            SlotPlan slots = SlotPlan.of(ExecutionGraph.of(graph), settings.slotSharing);
            pool.checkFits(name, slots.slots().size());
            return slots;
        } catch (PlanException e) {
            throw new JobRefusedException(String.valueOf(e.getMessage()), e);
        }
    }

    private PhysicalGraph place(SlotPlan slots) {
        List<PhysicalGraph.Address> addresses = new ArrayList<>();
        for (Slot slot : lease.slots()) {
            addresses.add(new PhysicalGraph.Address(slot.taskManager(), slot.index()));
        }
        for (ExecutionVertex subtask : slots.executionGraph().subtasks()) {
            subtask.transitionTo(ExecutionState.SCHEDULED);
        }
        return new PhysicalGraph(
                slots,
                pool.taskManagers(),
                pool.slotsPerTaskManager(slots.slots().size()),
                addresses);
    }

    /** Returns false if the job is asked to end first. */
    private boolean awaitSlots() {
        if (!lease.isGranted()) {
            shift = new Shift(null, recordsCarried);
            state = JobState.WAITING;
            settings.notice(name + " is waiting for " + plan.slotPlan().slots().size() + " slots; "
                    + pool.status().freeSlots() + " of " + plan.capacity() + " are free.");
        }
        while (true) {
            requests.signal.clear();
            if (lease.isGranted() || isEnding()) {
                return lease.isGranted() && !requests.cancel;
            }
            requests.signal.await(Long.MAX_VALUE);
        }
    }

    /** Returns false if the job is stopped or cancelled first. A drain needs the job running. */
    private boolean sleep(long millis) {
        long deadline = System.nanoTime() + millis * 1_000_000;
        while (true) {
            requests.signal.clear();
            long left = deadline - System.nanoTime();
            if (requests.stop || requests.cancel || left <= 0) {
                return !requests.stop && !requests.cancel;
            }
            requests.signal.await(left);
        }
    }

    private boolean isEnding() {
        return requests.stop || requests.drain || requests.cancel;
    }

    private void signalAndAwaitEnd() {
        requests.signal.raise();
        Attempt current = shift.attempt();
        Thread caller = Thread.currentThread();
        if (caller == thread || (current != null && current.crew().includes(caller))) {
            return;
        }
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            caller.interrupt();
        }
    }

    private void join(long millis) {
        try {
            thread.join(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for " + name);
        }
    }

    private JobResult result() {
        JobFailedException last = failure;
        if (state == JobState.FAILED) {
            throw last != null
                    ? last
                    : new JobFailedException(name + " failed, and ran out of memory saying why.", null);
        }
        return new JobResult(status(), alreadyFinished);
    }
}
