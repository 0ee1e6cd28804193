package dev.fuseline.conformance.behaviour;

import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Inputs that arrive while the job runs, and a stream that must be closed. */
@Pipeline
record LiveInputs(Stage stage, int port, Supplier<BlockingQueue<String>> queue, AtomicBoolean streamClosed) {
    @Source
    @Parallelism(1)
    Input<String> socket() {
        return Inputs.socket("127.0.0.1", port);
    }

    @Source
    @Parallelism(1)
    Input<String> queued() {
        return Inputs.queue(queue.get());
    }

    @Source
    Stream<String> streamed() {
        return Stream.of("from the stream").onClose(() -> streamClosed.set(true));
    }

    @Sink(from = {"socket", "queued", "streamed"})
    Output<String> results() {
        return stage.results();
    }
}
