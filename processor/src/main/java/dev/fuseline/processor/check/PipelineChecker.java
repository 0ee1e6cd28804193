package dev.fuseline.processor.check;

import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.Hints;
import dev.fuseline.processor.model.LaunchSpec;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.PipelineModel;
import dev.fuseline.processor.model.SideTableSpec;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredPipeline;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.types.DeclarationProblem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Resolves the operators from the sources down. A mistake hides only what depends on it. */
public final class PipelineChecker {
    private PipelineChecker() {}

    /**
     * Returns the model of the operators that have no mistake of their own. It is the whole pipeline only if no error
     * was reported; otherwise it serves to find the mistakes that only a plan shows.
     */
    public static PipelineModel check(Scope scope, DeclaredPipeline declared) {
        for (DeclarationProblem problem : scope.catalog().declarationProblems()) {
            scope.report(Site.of(problem.element()), Message.BAD_CODEC, problem.message());
        }
        Values values = new Values(scope, declared);
        int errors = scope.errors();
        Hints hints = HintRules.ofClass(scope);
        boolean plannable = scope.errors() == errors;
        Map<String, Optional<SideTableSpec>> tables = sideTables(scope, declared);
        Wiring wiring = new Wiring(scope, declared);
        OperatorResolver resolver = new OperatorResolver(scope, values, wiring, tables, hints);
        List<Operator> operators = new ArrayList<>();
        for (DeclaredOperator each : wiring.topologicalOrder()) {
            Operator operator = resolver.resolve(each);
            if (operator != null && plannable) {
                operators.add(operator);
            }
        }
        return new PipelineModel(
                scope.pipeline(),
                List.copyOf(operators),
                tables.values().stream().flatMap(Optional::stream).toList(),
                new LaunchSpec(declared.constructor(), declared.params(), values.namedDurations()),
                hints);
    }

    private static Map<String, Optional<SideTableSpec>> sideTables(Scope scope, DeclaredPipeline declared) {
        TypeRules types = new TypeRules(scope);
        Map<String, Optional<SideTableSpec>> tables = new LinkedHashMap<>();
        declared.sideTables()
                .forEach((name, table) -> tables.put(
                        name,
                        table.flatMap(each -> Optional.ofNullable(
                                        types.key(each.call().valueType(), each.key()))
                                .map(key -> new SideTableSpec(name, each.call(), key)))));
        return tables;
    }
}
