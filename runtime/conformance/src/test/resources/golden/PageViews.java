package golden;

import dev.fuseline.*;
import dev.fuseline.io.*;

@Pipeline
class PageViews {
    record Click(String page, long time, int millis) {}

    private final Input<Click> input;

    PageViews(Input<Click> input) { this.input = input; }

    @Source @EventTime(value = "time", maxDelay = "5s", late = EventTime.Late.FAIL)
    Input<Click> clicks() { return input; }

    @Transform
    boolean slow(Click click) { return click.millis() > 100; }

    @Transform @KeyBy("page") @Window(size = "1m", slide = "10s")
    String views(@Key String page, TimeWindow window, @Count long views, @Max("millis") int slowest) {
        return window.endTime() + " " + page + " " + views + " " + slowest;
    }

    @Sink
    Output<String> print() { return Outputs.print(); }
}
