package dev.fuseline.processor.read;

import dev.fuseline.EventTime;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.OperatorOutput;
import dev.fuseline.processor.model.OperatorOutput.Role;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out an operator's outputs. The main one is what its methods return, or else the first consumer of each; every
 * other consumer is a side output, named after its parameter.
 */
final class OutputReader {
    private final Scope scope;
    private final Set<String> namesRead;

    /** Takes every name that any {@code from} of the pipeline holds. */
    OutputReader(Scope scope, Set<String> namesRead) {
        this.scope = scope;
        this.namesRead = namesRead;
    }

    List<DeclaredOutput> read(String operator, List<DeclaredMethod> methods, @Nullable Mark eventTime) {
        Map<String, DeclaredOutput> outputs = new LinkedHashMap<>();
        Set<String> main = mainConsumers(operator, methods);
        if (!main.isEmpty() || methods.stream().anyMatch(DeclaredMethod::emitsByReturning)) {
            outputs.put(
                    OperatorOutput.MAIN,
                    new DeclaredOutput(
                            OperatorOutput.MAIN, Role.MAIN, main, methods.get(0).site()));
        }
        if (eventTime != null
                && !eventTime.text("maxDelay").value().isEmpty()
                && eventTime.constant("late", EventTime.Late.DIVERT) == EventTime.Late.DIVERT) {
            outputs.put("late", new DeclaredOutput("late", Role.LATE, Set.of(), eventTime.site("maxDelay")));
        }
        if (methods.get(0).returns() == Call.Returns.INPUT
                || (eventTime != null && !eventTime.text("maxAhead").value().isEmpty())) {
            outputs.put(
                    "rejected",
                    new DeclaredOutput(
                            "rejected", Role.REJECTED, Set.of(), methods.get(0).site()));
        }
        for (DeclaredMethod method : methods) {
            for (DeclaredParameter consumer : method.parameters(DeclaredParameter.Role.CONSUMER)) {
                String name = consumer.name();
                if (!main.contains(name)) {
                    DeclaredOutput side = new DeclaredOutput(name, Role.SIDE, Set.of(name), consumer.site());
                    if (outputs.computeIfAbsent(name, unused -> side).role() != Role.SIDE) {
                        scope.report(consumer.site(), Message.DUPLICATE_OUTPUT, method.name(), name);
                    }
                }
            }
        }
        return List.copyOf(outputs.values());
    }

    /**
     * A method's first consumer is not the main output if some method takes it beside the main output, or if it is read
     * by its own name while the operator has a main output without it.
     */
    private Set<String> mainConsumers(String operator, List<DeclaredMethod> methods) {
        List<String> firsts = methods.stream()
                .filter(method -> !method.emitsByReturning())
                .flatMap(method -> consumerNames(method).stream().limit(1))
                .sorted(Comparator.comparing(name -> namesRead.contains(operator + "." + name)))
                .toList();
        boolean returned = methods.stream().anyMatch(DeclaredMethod::emitsByReturning);
        Set<String> main = new LinkedHashSet<>();
        for (String name : firsts) {
            boolean besideMain = methods.stream()
                    .filter(method -> consumerNames(method).contains(name))
                    .anyMatch(
                            method -> method.emitsByReturning() || !Collections.disjoint(consumerNames(method), main));
            boolean readApart = (returned || !main.isEmpty()) && namesRead.contains(operator + "." + name);
            if (!besideMain && !readApart) {
                main.add(name);
            }
        }
        return main;
    }

    private static List<String> consumerNames(DeclaredMethod method) {
        return method.parameters(DeclaredParameter.Role.CONSUMER).stream()
                .map(DeclaredParameter::name)
                .toList();
    }
}
