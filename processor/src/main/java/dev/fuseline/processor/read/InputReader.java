package dev.fuseline.processor.read;

import dev.fuseline.KeyBy;
import dev.fuseline.Partition;
import dev.fuseline.Source;
import dev.fuseline.processor.message.Message;
import java.util.IdentityHashMap;
import java.util.List;

/** Reads what a method says about its inputs: where from, by which key, and how partitioned. */
final class InputReader {
    private final Scope scope;
    private final IdentityHashMap<Member, Member> above = new IdentityHashMap<>();
    private final boolean hasSource;

    InputReader(Scope scope, List<Member> operators) {
        this.scope = scope;
        this.hasSource = operators.stream().anyMatch(member -> member.is(Source.class));
        for (int i = 1; i < operators.size(); i++) {
            if (!operators.get(i - 1).inherited()) {
                above.put(operators.get(i), operators.get(i - 1));
            }
        }
    }

    List<DeclaredInput> read(Member member) {
        if (member.is(Source.class)) {
            return List.of();
        }
        Mark keyBy = Mark.find(member.element(), KeyBy.class);
        Mark partition = Mark.find(member.element(), Partition.class);
        List<Mark> joins = member.joins();
        if (partition != null && (keyBy != null || !joins.isEmpty())) {
            scope.report(partition.site(), Message.KEY_AND_PARTITION, member.methodName());
        }
        if (joins.isEmpty()) {
            return List.of(
                    new DeclaredInput(from(member), keyBy == null ? List.of() : paths(keyBy, "value"), partition));
        }
        if (keyBy != null) {
            scope.report(keyBy.site(), Message.JOIN_WITH_FROM, member.methodName(), "@KeyBy");
        }
        if (!member.from().isEmpty()) {
            scope.report(member.from().get(0).site(), Message.JOIN_WITH_FROM, member.methodName(), "this from");
        }
        List<DeclaredInput> sides = joins.stream().map(InputReader::side).toList();
        // The side that a join lacks might have read anything.
        return sides.size() == 1 ? List.of(sides.get(0), new DeclaredInput(List.of(), List.of(), null)) : sides;
    }

    private static DeclaredInput side(Mark join) {
        List<Text> from = join.texts("from");
        return new DeclaredInput(from.isEmpty() ? List.of(new Text("", join.site())) : from, paths(join, "key"), null);
    }

    /** No path at all stands for the empty one, the record itself. */
    private static List<Text> paths(Mark mark, String member) {
        List<Text> paths = mark.texts(member);
        return paths.isEmpty() ? List.of(new Text("", mark.site())) : paths;
    }

    private List<Text> from(Member member) {
        Mark role = member.role();
        if (role == null || !member.from().isEmpty()) {
            return member.from();
        }
        Member previous = above.get(member);
        if (member.inherited()) {
            scope.report(role.site(), Message.INHERITED_WITHOUT_FROM, member.methodName());
        } else if (previous != null) {
            return previous.name().equals(member.name()) ? List.of() : List.of(new Text(previous.name(), role.site()));
        } else if (hasSource) {
            scope.report(role.site(), Message.NOTHING_ABOVE, member.methodName(), scope.pipelineName());
        }
        return List.of();
    }
}
