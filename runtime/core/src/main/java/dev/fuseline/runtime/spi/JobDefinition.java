package dev.fuseline.runtime.spi;

import dev.fuseline.Metrics;
import dev.fuseline.Subtask;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.plan.StreamGraph;
import dev.fuseline.runtime.binding.RecordType;
import java.util.List;
import java.util.Map;

/** A compiled pipeline bound to a way of making its instances: all that an engine needs to run it. */
public interface JobDefinition {
    /** How a source gives its records. */
    enum SourceKind {
        CONNECTOR,
        ITERABLE,
        POLLED
    }

    StreamGraph streamGraph();

    SourceKind sourceKind(String source);

    /** The polled sources that have no {@code @State}, and so cannot go back to a checkpoint. */
    List<String> sourcesWithoutPosition();

    List<String> sideTables();

    /** The sinks whose method returns an {@link Output}. */
    List<String> connectorSinks();

    /**
     * The {@code maxDelay} in milliseconds of each {@code @EventTime} operator in a source's chain, or {@link
     * EventTimeGate#UNSET} where it is left out.
     */
    Map<String, Long> maxDelays(String source);

    /** Makes one subtask of a chain, by {@code FusedChain.id()}. This runs the pipeline's constructor. */
    FusedTask newTask(int chain, TaskContext context);

    /** The rows on an edge between two chains, by {@code StreamEdge.id()}. */
    RowLayout rowLayout(int edge);

    /** Calls the method of a connector source or side table, on a new instance and without lifecycle methods. */
    Input<?> input(String operator, Subtask subtask, Metrics metrics) throws Exception;

    /** Calls the method of a connector sink, on a new instance and without lifecycle methods. */
    Output<?> output(String operator, Subtask subtask, Metrics metrics) throws Exception;

    /** The records of a source of any kind, a connector sink or a side table. */
    RecordType<?> recordType(String operator);

    /** The key of one row of a side table. */
    Object sideTableKey(String table, Object row);

    /** What {@link TaskContext#durationParameter} answers. */
    long durationParameter(String name);
}
