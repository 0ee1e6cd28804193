package dev.fuseline.benchmarks.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;

/** Sums up a flight recording: the methods and lines in which the threads were found most often. */
public final class Hotspots {
    private static final int SHOWN = 16;

    private Hotspots() {}

    /** Leaves out the first third of the samples, which holds the start and the warm-up. */
    public static String of(Path recording) throws IOException {
        List<RecordedEvent> events = RecordingFile.readAllEvents(recording);
        List<RecordedEvent> samples = events.stream()
                .filter(event -> event.getEventType().getName().equals("jdk.ExecutionSample"))
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .toList();
        List<RecordedFrame> frames = samples.subList(samples.size() / 3, samples.size()).stream()
                .map(sample -> sample.getStackTrace().getFrames().get(0))
                .toList();
        return "  " + frames.size() + " samples in " + recording + "\n  by method:\n"
                + ranking(frames, Hotspots::method) + "  by line:\n"
                + ranking(frames, frame -> method(frame) + ":" + frame.getLineNumber());
    }

    private static String ranking(List<RecordedFrame> frames, Function<RecordedFrame, String> place) {
        return frames.stream().collect(Collectors.groupingBy(place, Collectors.counting())).entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(SHOWN)
                .map(entry -> String.format(
                        Locale.ROOT, "  %6.1f%%  %s%n", 100.0 * entry.getValue() / frames.size(), entry.getKey()))
                .collect(Collectors.joining());
    }

    private static String method(RecordedFrame frame) {
        String type = frame.getMethod().getType().getName();
        String mark = frame.getType().equals("Interpreted") ? " (interpreted)" : "";
        return type.substring(type.lastIndexOf('.') + 1) + "."
                + frame.getMethod().getName() + mark;
    }
}
