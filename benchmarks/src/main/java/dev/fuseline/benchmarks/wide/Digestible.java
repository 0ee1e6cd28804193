package dev.fuseline.benchmarks.wide;

import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FlinkState;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.Collector;

/** A record that crosses a shuffle whole, to a step that reads every field and counts each customer's records. */
interface Digestible {
    long customer();

    /** Returns a number that depends on every field. */
    long digest();

    /** Emits the count and the digest apart, since which record gets which count depends on the order of arrival. */
    static void emit(Digestible record, long count, Consumer<Result> out) {
        out.accept(new Result(record.customer(), count, 0));
        out.accept(new Result(record.customer(), 0, record.digest()));
    }

    static <T extends Digestible> void numberOnFlink(FlinkJob job, DataStream<T> records) throws Exception {
        job.run(
                records.keyBy(record -> record.customer(), Types.LONG)
                        .process(new Numbering<T>(), TypeInformation.of(Result.class)),
                Result::fold);
    }

    final class Numbering<T extends Digestible> extends FlinkState<Long, T, long[], Result> {
        private static final long serialVersionUID = 1;

        Numbering() {
            super(TypeInformation.of(long[].class), () -> new long[1]);
        }

        @Override
        public void processElement(T record, Context context, Collector<Result> out) throws IOException {
            long[] count = state();
            count[0]++;
            emit(record, count[0], out::collect);
        }
    }
}
