package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The form in which generated code holds its {@link StreamGraph}: words separated by spaces, defaults left out.
 *
 * <pre>
 * job SocketWordCount parallelism=2
 * source lines parallelism=1
 * transform words
 * edge lines words type=String
 * </pre>
 *
 * Within a word a space is written as {@code +}, and {@code +} and {@code %} are preceded by {@code %}.
 */
final class GraphText {
    private GraphText() {}

    static List<String> write(StreamGraph graph) {
        List<String> lines = new ArrayList<>();
        lines.add("job " + escape(graph.name())
                + option("parallelism", graph.parallelism())
                + (graph.chaining() ? "" : " unchained")
                + (graph.group().equals(StreamGraph.DEFAULT_GROUP) ? "" : " group=" + escape(graph.group())));
        for (StreamNode node : graph.nodes()) {
            String group = node.declaredGroup();
            lines.add(node.kind().label() + " " + escape(node.name())
                    + option("parallelism", node.declaredParallelism())
                    + (node.chain() == StreamNode.ChainHint.AUTO ? "" : " chain=" + node.chain())
                    + (group == null ? "" : " group=" + escape(group))
                    + (node.pinned() ? " pinned" : "")
                    + option("detail", node.detail()));
        }
        for (StreamEdge edge : graph.edges()) {
            lines.add("edge " + escape(edge.from().name()) + " "
                    + escape(edge.to().name())
                    + option("output", edge.output())
                    + option("input", edge.input())
                    + (edge.partition() == Partitioner.AUTO ? "" : " partition=" + edge.partition())
                    + option("key", edge.key())
                    + option("type", edge.type())
                    + (edge.timed() ? " timed" : "")
                    + (edge.partial() ? " partial" : ""));
        }
        return lines;
    }

    static StreamGraph read(String[] lines) {
        StreamGraph.Builder graph = readJob(lines[0].split(" ", -1));
        for (int i = 1; i < lines.length; i++) {
            String[] words = lines[i].split(" ", -1);
            if (words[0].equals("edge")) {
                readEdge(graph.edge(unescape(words[1]), unescape(words[2])), words);
            } else {
                StreamNode.Kind kind = StreamNode.Kind.valueOf(words[0].toUpperCase(Locale.ROOT));
                readNode(graph.node(unescape(words[1]), kind), words);
            }
        }
        return graph.build();
    }

    private static StreamGraph.Builder readJob(String[] words) {
        StreamGraph.Builder graph = StreamGraph.builder(unescape(words[1]));
        for (int i = 2; i < words.length; i++) {
            switch (name(words[i])) {
                case "parallelism" -> graph.parallelism(Integer.parseInt(value(words[i])));
                case "unchained" -> graph.chaining(false);
                case "group" -> graph.group(value(words[i]));
                default -> throw unknown(words[i]);
            }
        }
        return graph;
    }

    private static void readNode(StreamNode.Builder node, String[] words) {
        for (int i = 2; i < words.length; i++) {
            switch (name(words[i])) {
                case "parallelism" -> node.parallelism(Integer.parseInt(value(words[i])));
                case "chain" -> node.chain(StreamNode.ChainHint.valueOf(value(words[i])));
                case "group" -> node.group(value(words[i]));
                case "pinned" -> node.pinned(true);
                case "detail" -> node.detail(value(words[i]));
                default -> throw unknown(words[i]);
            }
        }
    }

    private static void readEdge(StreamEdge.Builder edge, String[] words) {
        for (int i = 3; i < words.length; i++) {
            switch (name(words[i])) {
                case "output" -> edge.output(value(words[i]));
                case "input" -> edge.input(Integer.parseInt(value(words[i])));
                case "partition" -> edge.partition(Partitioner.valueOf(value(words[i])));
                case "key" -> edge.key(value(words[i]));
                case "type" -> edge.type(value(words[i]));
                case "timed" -> edge.timed(true);
                case "partial" -> edge.partial(true);
                default -> throw unknown(words[i]);
            }
        }
    }

    private static String option(String name, int value) {
        return value == 0 ? "" : " " + name + "=" + value;
    }

    private static String option(String name, String value) {
        return value.isEmpty() ? "" : " " + name + "=" + escape(value);
    }

    private static String name(String word) {
        int equals = word.indexOf('=');
        return equals < 0 ? word : word.substring(0, equals);
    }

    private static String value(String word) {
        return unescape(word.substring(word.indexOf('=') + 1));
    }

    private static String escape(String text) {
        return text.replace("%", "%%").replace("+", "%+").replace(' ', '+');
    }

    private static String unescape(String word) {
        StringBuilder text = new StringBuilder(word.length());
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c == '%') {
                text.append(word.charAt(++i));
            } else {
                text.append(c == '+' ? ' ' : c);
            }
        }
        return text.toString();
    }

    private static PlanException unknown(String word) {
        return new PlanException("The generated plan holds \"" + word + "\", which this runtime does not know."
                + " Use one version of fuseline-processor and fuseline-runtime, and recompile.");
    }
}
