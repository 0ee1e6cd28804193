package dev.fuseline.benchmarks.core;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.core.Ads.AdEvent;
import dev.fuseline.benchmarks.core.Ads.View;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import java.util.function.Consumer;

/** The views of each campaign in tumbling windows. */
@Pipeline
public class AdCampaignsPipeline extends Measured {
    public AdCampaignsPipeline(@Param long records) {
        super(records);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean events(Consumer<AdEvent> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Ads::at, subtask, out);
    }

    @Transform
    boolean viewed(AdEvent event) {
        return Ads.isView(event);
    }

    @Transform
    View views(AdEvent event) {
        return Ads.project(event);
    }

    @Transform
    long campaigns(View view) {
        return Ads.campaign(view);
    }

    @Transform
    @KeyBy
    @Window(size = Ads.WINDOW_MILLIS + "ms")
    WindowCount counts(@Key long campaign, TimeWindow window, @Count long views) {
        return new WindowCount(campaign, window.start(), views);
    }

    @Sink
    void fold(WindowCount count) {
        count.addTo(results);
    }
}
