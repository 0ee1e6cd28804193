package dev.fuseline.plan;

/** A stream edge that leaves its vertex, and the wiring between the subtasks at its ends. */
public final class JobEdge {
    private final int id;
    private final StreamEdge streamEdge;
    private final JobVertex from;
    private final JobVertex to;
    private final Partitioner partitioner;

    JobEdge(int id, StreamEdge streamEdge, JobVertex from, JobVertex to, Partitioner partitioner) {
        this.id = id;
        this.streamEdge = streamEdge;
        this.from = from;
        this.to = to;
        this.partitioner = partitioner;
    }

    /** The index in {@link JobGraph#edges()}, which differs from the stream edge's id. */
    public int id() {
        return id;
    }

    public StreamEdge streamEdge() {
        return streamEdge;
    }

    public JobVertex from() {
        return from;
    }

    public JobVertex to() {
        return to;
    }

    /** Never {@link Partitioner#AUTO}. */
    public Partitioner partitioner() {
        return partitioner;
    }

    /** What the producer writes for this edge. */
    public IntermediateDataSet dataSet() {
        return new IntermediateDataSet(id, from, streamEdge.outputName());
    }

    /** The rule that ends the chain here. */
    public ChainEnd chainEnd() {
        ChainEnd end = streamEdge.chainEnd();
        return end == null || end == ChainEnd.UNKNOWN_PARALLELISM ? ChainEnd.OTHER_PARALLELISM : end;
    }

    /** Why the chain ends here, as a clause that can follow "because". */
    public String reason() {
        return chainEnd().explain(streamEdge, from.parallelism(), to.parallelism());
    }

    /** The number of pairs of subtasks that it connects. */
    public int channels() {
        int p = from.parallelism();
        int q = to.parallelism();
        return partitioner.isPointwise() ? Math.max(p, q) : p * q;
    }

    /** The first producer subtask that a consumer subtask reads. */
    public int firstProducer(int consumer) {
        return partitioner.isPointwise() ? consumer * from.parallelism() / to.parallelism() : 0;
    }

    /** One past the last producer subtask that a consumer subtask reads. */
    public int endProducer(int consumer) {
        if (!partitioner.isPointwise()) {
            return from.parallelism();
        }
        return Math.max(firstProducer(consumer) + 1, firstProducer(consumer + 1));
    }

    /** The first consumer subtask that reads a producer subtask. */
    public int firstConsumer(int producer) {
        if (!partitioner.isPointwise()) {
            return 0;
        }
        return from.parallelism() > to.parallelism() ? endConsumer(producer) - 1 : consumersBefore(producer);
    }

    /** One past the last consumer subtask that reads a producer subtask. */
    public int endConsumer(int producer) {
        return partitioner.isPointwise() ? consumersBefore(producer + 1) : to.parallelism();
    }

    /** How many consumers have a first producer below this one. */
    private int consumersBefore(int producer) {
        return (producer * to.parallelism() + from.parallelism() - 1) / from.parallelism();
    }

    @Override
    public String toString() {
        return streamEdge.toString();
    }
}
