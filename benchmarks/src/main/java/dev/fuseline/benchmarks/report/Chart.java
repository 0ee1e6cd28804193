package dev.fuseline.benchmarks.report;

import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Suite;
import java.util.List;
import java.util.OptionalDouble;

/** Draws each workload's lead over its best peer as an SVG bar chart, on a logarithmic scale that starts at parity. */
final class Chart {
    private static final int WIDTH = 760;
    private static final int LEFT = 230;
    private static final int RIGHT = 700;
    private static final int TOP = 76;
    private static final int LINE = 19;
    private static final double[] TICKS = {0.3, 1, 3, 10, 30, 100};

    private final StringBuilder bars = new StringBuilder();
    private int y = TOP;

    private Chart() {}

    static String of(List<Suite> suites, Figures figures) {
        Chart chart = new Chart();
        for (Suite suite : suites) {
            List<Row> rows = Row.of(suite, figures).stream()
                    .filter(row -> row.againstBestPeer().isPresent())
                    .toList();
            if (!rows.isEmpty()) {
                chart.y += LINE;
                chart.bars.append(text(12, chart.y - 5, "font-weight=\"bold\"", suite.name()));
                rows.forEach(chart::bar);
            }
        }
        return chart.document();
    }

    private void bar(Row row) {
        double lead = row.againstBestPeer().orElseThrow();
        int from = Math.min(x(1), x(lead));
        int to = Math.max(x(1), x(lead));
        bars.append(text(LEFT - 8, y + 11, "text-anchor=\"end\"", row.label()));
        bars.append(rectangle(from, y, to - from, 14, lead < 1 ? "#c2410c" : "#2563eb"));
        OptionalDouble againstHand = row.against(Engine.HAND);
        if (againstHand.isPresent()) {
            bars.append(rectangle(x(lead / againstHand.getAsDouble()) - 1, y - 1, 3, 16, "#111827"));
        }
        bars.append(text(WIDTH - 8, y + 11, "text-anchor=\"end\"", Figure.text(lead) + "×"));
        y += LINE;
    }

    private String document() {
        int height = y + 10;
        StringBuilder svg =
                new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 " + WIDTH + " " + height
                        + "\" width=\"" + WIDTH + "\" font-family=\"sans-serif\" font-size=\"12\" fill=\"#111827\">\n");
        svg.append(rectangle(0, 0, WIDTH, height, "#ffffff"));
        svg.append(text(12, 24, "font-size=\"15\" font-weight=\"bold\"", "Fuseline against the best peer"));
        svg.append(text(
                12,
                42,
                "fill=\"#4b5563\"",
                "Times better, on a logarithmic scale. A black mark is hand-written Java."));
        for (double tick : TICKS) {
            svg.append(rectangle(x(tick), TOP, 1, y - TOP, tick == 1 ? "#6b7280" : "#e5e7eb"));
            String label = tick < 1 ? Double.toString(tick) : Long.toString(Math.round(tick));
            svg.append(text(x(tick), TOP - 6, "text-anchor=\"middle\" fill=\"#4b5563\"", label + "×"));
        }
        return svg.append(bars).append("</svg>\n").toString();
    }

    private static int x(double ratio) {
        double share = Math.log(ratio / TICKS[0]) / Math.log(TICKS[TICKS.length - 1] / TICKS[0]);
        return LEFT + (int) Math.round(Math.max(0, Math.min(1, share)) * (RIGHT - LEFT));
    }

    private static String rectangle(int x, int y, int width, int height, String colour) {
        return "<rect x=\"" + x + "\" y=\"" + y + "\" width=\"" + width + "\" height=\"" + height + "\" fill=\""
                + colour + "\"/>\n";
    }

    private static String text(int x, int y, String attributes, String words) {
        String escaped = words.replace("&", "&amp;").replace("<", "&lt;");
        return "<text x=\"" + x + "\" y=\"" + y + "\" " + attributes + ">" + escaped + "</text>\n";
    }
}
