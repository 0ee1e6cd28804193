package dev.fuseline.formats;

import dev.fuseline.io.Output;
import dev.fuseline.runtime.binding.RecordType;
import java.nio.file.Path;
import java.util.List;

/** The context of one writer of a job that takes checkpoints. */
record Writing<T>(RecordType<T> type, String jobId, int subtask, int parallelism) implements Output.Context<T> {
    /** Takes an output through a whole job of one subtask. */
    static <T> void all(Output<T> output, RecordType<T> type, List<T> records) throws Exception {
        Writing<T> context = new Writing<>(type, "job", 0, 1);
        output.check(context);
        Output.Writer<T> writer = output.open(context);
        writer.start();
        for (T record : records) {
            writer.write(record);
        }
        byte[] prepared = writer.prepare(true);
        byte[] state = writer.state();
        if (prepared != null) {
            writer.commit(prepared);
        }
        writer.close();
        output.finish(context, state == null ? List.of() : List.of(state));
    }

    @Override
    public String job() {
        return "Test";
    }

    @Override
    public String operator() {
        return "write";
    }

    @Override
    public boolean checkpointing() {
        return true;
    }

    @Override
    public boolean isJobInput(Path file) {
        return false;
    }

    @Override
    public void requestCheckpoint() {}
}
