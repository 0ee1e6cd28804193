package dev.fuseline.benchmarks.files;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.formats.Csv;
import dev.fuseline.formats.JsonLines;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.nio.file.Path;
import java.time.Instant;

/** Each page's good requests and their time, minute by minute. */
@Pipeline
record PageLoad(
        @Param LogFormat format, @Param Path input, @Param Path output) {
    record Request(Instant time, long user, String page, String country, int status, int millis, double price) {}

    record Load(String page, long minute, long requests, long millis) {}

    @Source
    @EventTime(value = "time", maxDelay = "5s", late = EventTime.Late.FAIL)
    Input<Request> requests() {
        return format == LogFormat.CSV ? Csv.read(input) : JsonLines.read(input);
    }

    @Transform
    boolean succeeded(Request request) {
        return request.status() == 200;
    }

    @Transform
    @KeyBy("page")
    @Window(size = "1m")
    Load load(@Key String page, TimeWindow window, @Count long requests, @Sum("millis") long millis) {
        return new Load(page, window.start(), requests, millis);
    }

    @Sink
    Output<Load> write() {
        return Csv.format().noHeader().write(output.resolve("load.csv"));
    }
}
