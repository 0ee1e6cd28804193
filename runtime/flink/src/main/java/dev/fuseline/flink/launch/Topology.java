package dev.fuseline.flink.launch;

import dev.fuseline.flink.exchange.AddressedPartitioner;
import dev.fuseline.flink.exchange.ParcelType;
import dev.fuseline.flink.host.Operators;
import dev.fuseline.flink.host.Shipment;
import dev.fuseline.plan.JobEdge;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.plan.JobVertex;
import dev.fuseline.runtime.spi.KeyGroups;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.flink.api.common.ExecutionConfig;
import org.apache.flink.api.common.typeutils.base.IntSerializer;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.CheckpointConfig;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamGraphGenerator;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.transformations.StreamExchangeMode;

/**
 * Turns a job graph into Flink's stream graph. A vertex becomes a Flink chain with one operator for each of its own,
 * whose name is also its uid. The head runs them all and owns the edges.
 */
final class Topology {
    private final JobGraph plan;
    private final Shipment shipment;
    private final boolean slotSharing;
    private final StreamGraph graph;
    private final List<Integer> heads = new ArrayList<>();
    private int lastId;

    private Topology(JobGraph plan, Shipment shipment, boolean slotSharing, Configuration settings) {
        this.plan = plan;
        this.shipment = shipment;
        this.slotSharing = slotSharing;
        this.graph = new StreamGraphGenerator(
                        List.of(), new ExecutionConfig(settings), new CheckpointConfig(settings), settings)
                .generate();
    }

    static StreamGraph of(JobGraph plan, Shipment shipment, boolean slotSharing, Configuration settings) {
        Topology topology = new Topology(plan, shipment, slotSharing, settings);
        plan.vertices().forEach(topology::addChain);
        plan.edges().forEach(topology::addEdge);
        return topology.graph;
    }

    private void addChain(JobVertex vertex) {
        String group = slotSharing ? vertex.group() : "vertex " + vertex.id();
        String head = vertex.head().name();
        ParcelType type = ParcelType.INSTANCE;
        heads.add(++lastId);
        if (vertex.inputs().isEmpty()) {
            int subtasks =
                    plan.vertices().stream().mapToInt(JobVertex::parallelism).sum();
            graph.addSource(lastId, group, null, Operators.source(shipment, vertex.id(), subtasks), null, type, head);
        } else {
            graph.addOperator(lastId, group, null, Operators.input(shipment, vertex.id()), type, type, head);
        }
        describe(vertex, head);
        Set<String> operators = new HashSet<>();
        vertex.chains().forEach(chain -> operators.addAll(chain.operators()));
        for (String name : vertex.operators().subList(1, vertex.operators().size())) {
            graph.addOperator(++lastId, group, null, Operators.keeper(name), type, type, name);
            // A partial aggregation has no state, and may stand in several vertices.
            describe(vertex, operators.contains(name) ? name : name + " " + lastId);
            graph.addEdge(lastId - 1, lastId, 0);
        }
    }

    private void describe(JobVertex vertex, String uid) {
        graph.setTransformationUID(lastId, uid);
        graph.setParallelism(lastId, vertex.parallelism(), true);
        StreamNode node = graph.getStreamNode(lastId);
        node.setMaxParallelism(KeyGroups.COUNT);
        node.setStateKeySerializer(IntSerializer.INSTANCE);
        node.setBufferTimeout(shipment.tickMillis());
    }

    private void addEdge(JobEdge edge) {
        int output = ++lastId;
        int partitioned = ++lastId;
        graph.addVirtualSideOutputNode(heads.get(edge.from().id()), output, ParcelType.outputOf(edge));
        graph.addVirtualPartitionNode(
                output, partitioned, new AddressedPartitioner(edge.partitioner()), StreamExchangeMode.PIPELINED);
        graph.addEdge(partitioned, heads.get(edge.to().id()), 0);
    }
}
