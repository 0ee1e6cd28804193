package dev.fuseline.flink.host;

import dev.fuseline.flink.exchange.Parcel;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.runtime.operators.coordination.OperatorCoordinator;
import org.apache.flink.streaming.api.operators.AbstractStreamOperatorFactory;
import org.apache.flink.streaming.api.operators.SourceOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;

/** The factories of the three kinds of Flink operator, which are what travels to the cluster. */
public final class Operators {
    private Operators() {}

    /** Runs a vertex that starts with a source, in a job of so many subtasks. */
    public static SourceOperatorFactory<Parcel> source(Shipment shipment, int vertex, int subtasks) {
        return new SourceFactory(shipment, vertex, subtasks);
    }

    /** Runs a vertex that reads from others. */
    public static StreamOperatorFactory<Parcel> input(Shipment shipment, int vertex) {
        return new InputFactory(shipment, vertex);
    }

    /** Stands for a further operator of a vertex. */
    public static StreamOperatorFactory<Parcel> keeper(String name) {
        return new KeeperFactory(name);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Flink's signature.
    private static final class SourceFactory extends SourceOperatorFactory<Parcel> {
        private static final long serialVersionUID = 1L;

        private final Shipment shipment;
        private final int vertex;
        private final int subtasks;

        SourceFactory(Shipment shipment, int vertex, int subtasks) {
            super(new SplitlessSource(), WatermarkStrategy.noWatermarks());
            this.shipment = shipment;
            this.vertex = vertex;
            this.subtasks = subtasks;
        }

        @Override
        public <T extends StreamOperator<Parcel>> T createStreamOperator(StreamOperatorParameters<Parcel> parameters) {
            return (T) new SourceHead(parameters, new HostedSubtask(shipment, vertex, parameters));
        }

        @Override
        public OperatorCoordinator.Provider getCoordinatorProvider(String name, OperatorID operator) {
            return new CoordinatorProvider(operator, shipment, subtasks);
        }
    }

    private record CoordinatorProvider(OperatorID operator, Shipment shipment, int subtasks)
            implements OperatorCoordinator.Provider {
        @Override
        public OperatorID getOperatorId() {
            return operator;
        }

        @Override
        public OperatorCoordinator create(OperatorCoordinator.Context context) {
            return new JobCoordinator(context, shipment, subtasks);
        }
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Flink's signature.
    private static final class InputFactory extends AbstractStreamOperatorFactory<Parcel> {
        private static final long serialVersionUID = 1L;

        private final Shipment shipment;
        private final int vertex;

        InputFactory(Shipment shipment, int vertex) {
            this.shipment = shipment;
            this.vertex = vertex;
        }

        @Override
        public <T extends StreamOperator<Parcel>> T createStreamOperator(StreamOperatorParameters<Parcel> parameters) {
            return (T) new InputOperator(parameters, new HostedSubtask(shipment, vertex, parameters));
        }

        @Override
        public Class<InputOperator> getStreamOperatorClass(ClassLoader loader) {
            return InputOperator.class;
        }
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Flink's signature.
    private static final class KeeperFactory extends AbstractStreamOperatorFactory<Parcel> {
        private static final long serialVersionUID = 1L;

        private final String name;

        KeeperFactory(String name) {
            this.name = name;
        }

        @Override
        public <T extends StreamOperator<Parcel>> T createStreamOperator(StreamOperatorParameters<Parcel> parameters) {
            return (T) new KeeperOperator(parameters, name);
        }

        @Override
        public Class<KeeperOperator> getStreamOperatorClass(ClassLoader loader) {
            return KeeperOperator.class;
        }
    }
}
