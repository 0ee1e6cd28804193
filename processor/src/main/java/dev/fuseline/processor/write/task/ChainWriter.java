package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.fuseline.plan.FusedChain;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.LifecycleCalls;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.WindowSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes the class of one chain, in the order in which a record passes through it. */
final class ChainWriter {
    // Names are users' text, and a comment must not be ended by it or hold a Unicode escape.
    private static final Pattern UNFIT_FOR_COMMENTS = Pattern.compile("[^\\p{L}\\p{N} _.,()-]");

    private final TaskClass task;
    private final FusedChain chain;
    private final Senders senders;
    private final Counters counters;
    private final Emission emission;
    private final TimeFlow time;
    private final Set<String> writtenInRuns = new HashSet<>();

    ChainWriter(TaskClass task, FusedChain chain) {
        this.task = task;
        this.chain = chain;
        senders = new Senders(task);
        counters = new Counters(task);
        emission = new Emission(task, senders, counters);
        time = new TimeFlow(task);
    }

    TypeSpec write() {
        task.planned.operators(chain).forEach(this::writeOperator);
        for (StreamEdge edge : chain.outEdges()) {
            senders.write(edge);
            if (edge.partial()) {
                task.beforeEachBatch().addStatement("$N.limitRows($L)", senders.end(edge), counters.along(edge));
            }
            if (edge.timed()) {
                time.addEdge(edge, senders.end(edge));
            }
        }
        time.writeClock();
        counters.writeSettlement(chain);
        counters.writeReport(chain, senders);
        return task.build(describe());
    }

    private void writeOperator(Operator operator) {
        writeLifecycle(operator);
        if (operator.shape().isSource()) {
            new SourceCode(task, emission, operator).write();
        } else {
            OperatorLogic logic = logicOf(operator);
            List<StreamEdge> edges = task.planned.inEdges(operator);
            if (!edges.get(0).fused()) {
                new Receivers(task, operator, logic).write(counters.read(operator));
            }
            if (!edges.get(0).partial() && !writtenInRuns.contains(operator.name())) {
                writeInputs(logic);
            }
            time.add(logic);
        }
        if (operator.eventTime() != null) {
            time.addGate(operator, EventTimeCode.gate(task, operator));
        }
    }

    private void writeInputs(OperatorLogic logic) {
        StraightRun run = new StraightRun(task, emission, logic.operator);
        if (run.steps().size() > 1) {
            run.write();
            run.steps().forEach(step -> writtenInRuns.add(step.name()));
            return;
        }
        for (int input = 0; input < logic.operator.inputs().size(); input++) {
            writeInput(logic, Intake.of(task, logic.operator, input));
        }
    }

    private void writeInput(OperatorLogic logic, Intake intake) {
        task.method(intake.method(), logic.name, intake.parameters(), code -> {
            if (!intake.isProjected()) {
                intake.key.declareRest(code, intake.record().code());
                if (logic.operator.shape().isSink()) {
                    Emission.observe(code, logic.name, copyForTests(intake), intake.time());
                }
            }
            logic.onRecord(code, intake);
        });
    }

    /** A sink may take a supertype of its records, which nothing can copy. */
    private CodeBlock copyForTests(Intake intake) {
        return task.planned.types().copyProblem(intake.input.type()).isPresent()
                ? intake.record().code()
                : intake.copyOfRecord();
    }

    private OperatorLogic logicOf(Operator operator) {
        OperatorLogic logic;
        if (operator.shape() == Operator.Shape.CONNECTOR_SINK) {
            logic = new WriterLogic(task, emission, operator);
        } else if (operator.shape() == Operator.Shape.ASYNC) {
            logic = new AsyncLogic(task, emission, operator);
        } else if (operator.window() != null && !(operator.window() instanceof WindowSpec.Counted)) {
            logic = new WindowLogic(task, emission, operator);
        } else if (operator.join() != null) {
            logic = new JoinLogic(task, emission, operator);
        } else if (operator.window() != null || !operator.aggregates().isEmpty()) {
            logic = new RunningLogic(task, emission, operator);
        } else {
            logic = new MethodLogic(task, emission, operator);
        }
        return operator.inTimeOrder() ? new TimeOrderLogic(logic) : logic;
    }

    private void writeLifecycle(Operator operator) {
        LifecycleCalls calls = operator.lifecycle();
        // A stream is closed by a hook that is added once the task is open, and hooks close in the order of operators.
        if (calls.isEmpty() && operator.handlers().get(0).returns() != Call.Returns.STREAM) {
            return;
        }
        CodeBlock.Builder hooks = CodeBlock.builder().add("hooks($S)", operator.name());
        addHooks(hooks, operator, "onOpen", calls.open());
        addHooks(hooks, operator, "onFlush", calls.flush());
        addHooks(hooks, operator, "onClose", calls.close());
        task.constructor().addStatement(hooks.build());
    }

    private void addHooks(CodeBlock.Builder hooks, Operator operator, String moment, List<Call> calls) {
        for (Call call : calls) {
            hooks.add("$Z.$L(() -> $L)", moment, new Invocation(task, emission, operator, call).expression());
        }
    }

    private CodeBlock describe() {
        CodeBlock.Builder text = CodeBlock.builder()
                .add("One subtask of the chain $L.\n", comment(String.join(", ", chain.operators())));
        for (StreamEdge edge : chain.outEdges()) {
            text.add(
                    "It ends after $L because $L.\n",
                    comment(edge.outputName()),
                    comment(Objects.requireNonNull(edge.chainEnd())
                            .explain(edge)
                            .replace("@", "")));
        }
        return text.build();
    }

    private static String comment(String text) {
        return UNFIT_FOR_COMMENTS.matcher(text).replaceAll("_");
    }
}
