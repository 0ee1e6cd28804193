package dev.fuseline.processor.check;

import dev.fuseline.Partition;
import dev.fuseline.plan.DurationRange;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.model.DurationSpec;
import dev.fuseline.processor.model.StateSpec;
import dev.fuseline.processor.read.DeclaredMethod;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredParameter;
import dev.fuseline.processor.read.DeclaredParameter.Role;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Scope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the states that an operator's methods take; parameters of one name are one state. */
final class StateRules {
    private StateRules() {}

    static List<StateSpec> read(Scope scope, Values values, DeclaredOperator operator, DeclaredOperator.Body body) {
        boolean keyed =
                operator.inputs().stream().anyMatch(input -> !input.key().isEmpty());
        boolean broadcast =
                operator.inputs().stream().anyMatch(input -> input.partitionMode() == Partition.Mode.BROADCAST);
        Map<String, StateSpec> states = new LinkedHashMap<>();
        for (DeclaredMethod method : body.methods()) {
            for (DeclaredParameter parameter : method.parameters()) {
                if (parameter.role() != Role.STATE && parameter.role() != Role.BROADCAST_STATE) {
                    continue;
                }
                Mark mark = parameter.annotation();
                DurationSpec ttl = values.optionalDuration(mark, "ttl", operator.name(), DurationRange.POSITIVE);
                if (ttl != null && !keyed) {
                    scope.reporter()
                            .reportOnce(operator, mark.site("ttl"), Message.NEEDS_KEY, "A ttl", operator.name());
                }
                StateSpec state = new StateSpec(
                        parameter.name(), parameter.type(), ttl, parameter.role() == Role.BROADCAST_STATE);
                StateSpec earlier = states.get(state.name());
                if (earlier == null) {
                    new TypeRules(scope).requireState(state.type(), parameter.site(), "state");
                    if (state.broadcast() && !broadcast) {
                        scope.report(mark.site(), Message.BROADCAST_STATE_ALONE, operator.name());
                    }
                } else if (!agree(scope, earlier, state)) {
                    scope.report(parameter.site(), Message.STATE_DISAGREES, operator.name(), state.name());
                }
                if (earlier == null || ttl != null) {
                    states.put(state.name(), state);
                }
            }
        }
        return List.copyOf(states.values());
    }

    private static boolean agree(Scope scope, StateSpec a, StateSpec b) {
        return scope.mirrors().same(a.type(), b.type())
                && a.broadcast() == b.broadcast()
                && (a.ttl() == null || b.ttl() == null || a.ttl().equals(b.ttl()));
    }
}
