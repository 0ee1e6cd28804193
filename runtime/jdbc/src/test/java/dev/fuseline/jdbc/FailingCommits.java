package dev.fuseline.jdbc;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Output;

/** An output that fails just before or just after the first commit of new records, as a crash there would. */
record FailingCommits<T>(Output<T> output, boolean before) implements Output<T> {
    @Override
    public void check(Context<T> context) throws Exception {
        output.check(context);
    }

    @Override
    public Writer<T> open(Context<T> context) throws Exception {
        Writer<T> writer = output.open(context);
        return new Writer<>() {
            private boolean started;

            @Override
            public void start() throws Exception {
                writer.start();
                started = true;
            }

            @Override
            public void write(T record) throws Exception {
                writer.write(record);
            }

            @Override
            public byte[] prepare(boolean last) throws Exception {
                return writer.prepare(last);
            }

            @Override
            public void commit(byte[] prepared) throws Exception {
                if (!(started && before)) {
                    writer.commit(prepared);
                }
                if (started) {
                    throw new ConnectorException("injected");
                }
            }

            @Override
            public void close() throws Exception {
                writer.close();
            }
        };
    }
}
