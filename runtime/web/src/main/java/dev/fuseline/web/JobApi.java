package dev.fuseline.web;

import dev.fuseline.plan.Explain;
import dev.fuseline.plan.Json;
import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.LocalCluster;
import dev.fuseline.runtime.metrics.JobStatus;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the page asks of a cluster: the list of jobs, one job's figures, and the three commands. */
final class JobApi {
    /** The page asks every second, so it has asked again within this time. */
    private static final long POLL_MILLIS = 1_300;

    private final LocalCluster cluster;
    private final UnaryOperator<String> mask;
    private final StatusJson json;

    // Written by the server's threads, read by the one that closes it: when a page last saw a job that had not ended.
    private volatile @Nullable Long lastViewNanos;

    JobApi(LocalCluster cluster, UnaryOperator<String> mask) {
        this.cluster = cluster;
        this.mask = mask;
        this.json = new StatusJson(mask);
    }

    Response list() {
        return Response.json(Json.write(json.cluster(cluster.status(), cluster.jobs())));
    }

    /** The job's figures and, unless the caller holds that version already, the plan that they belong to. */
    Response detail(int id, @Nullable String knownPlan) {
        JobHandle job = find(id);
        if (job == null) {
            return noSuchJob(id);
        }
        JobStatus status = job.status();
        if (knownPlan != null && !status.state().hasEnded()) {
            lastViewNanos = System.nanoTime();
        }
        String version = status.parallelism() + "." + status.plan().addresses().hashCode();
        String plan = version.equals(knownPlan) ? "null" : Explain.of(status.plan(), Explain.Format.JSON);
        return Response.json("{\"planVersion\": \"" + version + "\", \"plan\": " + plan + ", \"status\": "
                + Json.write(json.job(status)) + "}\n");
    }

    Response command(int id, String command, @Nullable String parallelism) {
        JobHandle job = find(id);
        if (job == null) {
            return noSuchJob(id);
        }
        if (job.state().hasEnded()) {
            return Response.text(409, "The job has ended.");
        }
        if (command.equals("rescale")) {
            return rescale(job, parallelism);
        }
        // Both return only when the job has ended, and by then a generated main has closed this server.
        Thread waiter = new Thread(command.equals("stop") ? job::stop : job::drain, "fuseline-web-" + command);
        waiter.setDaemon(true);
        waiter.start();
        lastViewNanos = System.nanoTime();
        return Response.text(202, command.equals("stop") ? "Stopping." : "Draining.");
    }

    /** Waits until an open page has had its turn to ask again, so that it ends on the job's last figures. */
    void letViewersCatchUp() {
        Long lastView = lastViewNanos;
        if (lastView == null) {
            return;
        }
        try {
            Thread.sleep(Math.max(0, POLL_MILLIS - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastView)));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Response rescale(JobHandle job, @Nullable String text) {
        int parallelism = text != null && text.matches("\\d{1,4}") ? Integer.parseInt(text) : 0;
        if (parallelism < 1 || parallelism > LaunchParallelism.MAX) {
            return Response.text(400, "Parallelism must be a whole number from 1 to " + LaunchParallelism.MAX + ".");
        }
        if (!job.status().plan().jobGraph().streamGraph().dependsOnLaunch()) {
            return Response.text(409, "@Parallelism in the pipeline fixes the parallelism of every operator.");
        }
        try {
            job.rescale(parallelism);
            return Response.text(202, "Moving to parallelism " + parallelism + " through a checkpoint.");
        } catch (JobRefusedException e) {
            return Response.text(409, mask.apply(String.valueOf(e.getMessage())));
        }
    }

    private @Nullable JobHandle find(int id) {
        return cluster.jobs().stream().filter(job -> job.id() == id).findFirst().orElse(null);
    }

    private static Response noSuchJob(int id) {
        return Response.text(404, "The cluster has no job " + id + ".");
    }
}
