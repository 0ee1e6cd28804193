package dev.fuseline.processor;

import com.google.auto.service.AutoService;
import dev.fuseline.Pipeline;
import dev.fuseline.processor.check.PipelineChecker;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Reporter;
import dev.fuseline.processor.model.PipelineModel;
import dev.fuseline.processor.model.PlannedPipeline;
import dev.fuseline.processor.plan.Planner;
import dev.fuseline.processor.read.DeclaredPipeline;
import dev.fuseline.processor.read.ForgottenPipelines;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.read.MissingTypes;
import dev.fuseline.processor.read.PipelineReader;
import dev.fuseline.processor.read.RuntimeCheck;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.types.TypeCatalog;
import dev.fuseline.processor.write.PipelineWriter;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Compiles each {@code @Pipeline}, by itself, in the first round in which all its types exist. */
@AutoService(Processor.class)
public final class FuselineProcessor extends AbstractProcessor {
    private static final int TRACE_FRAMES = 20;

    /** Names, since elements do not outlive their round. */
    private final Set<String> waiting = new LinkedHashSet<>();

    private final Set<String> topLevelSources = new HashSet<>();

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("dev.fuseline.*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    // Unclaimed annotations are a warning under -Xlint:all, which would fail a build with -Werror.
    @Override
    @SuppressWarnings("DoNotClaimAnnotations")
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        ElementFilter.typesIn(round.getRootElements()).forEach(type -> topLevelSources.add(nameOf(type)));
        ElementFilter.typesIn(round.getElementsAnnotatedWith(Pipeline.class))
                .forEach(type -> waiting.add(nameOf(type)));
        ForgottenPipelines.in(round)
                .forEach(type -> reporter(type).report(type, Message.MISSING_PIPELINE, type.getSimpleName()));
        waiting.removeIf(name -> attempt(processingEnv.getElementUtils().getTypeElement(name), round));
        return true;
    }

    /** Returns whether the pipeline is done with, for better or worse. */
    private boolean attempt(TypeElement pipeline, RoundEnvironment round) {
        Reporter reporter = reporter(pipeline);
        try {
            String missing = MissingTypes.find(pipeline, this::isBeingCompiled);
            if (missing == null) {
                compile(pipeline, reporter);
            } else if (round.processingOver() && !round.errorRaised()) {
                reporter.report(pipeline, Message.UNRESOLVED_TYPE, pipeline.getSimpleName(), missing);
            }
            return missing == null;
        } catch (RuntimeException e) {
            String trace = Stream.of(e.getStackTrace())
                    .limit(TRACE_FRAMES)
                    .map(frame -> "\nat " + frame)
                    .collect(Collectors.joining("", e.toString(), ""));
            reporter.report(pipeline, Message.INTERNAL_ERROR, pipeline.getSimpleName(), trace);
            return true;
        }
    }

    /** The first three stages go on past a mistake, so that one compile shows all. The writers see only clean input. */
    private void compile(TypeElement pipeline, Reporter reporter) {
        if (!RuntimeCheck.passes(processingEnv.getElementUtils(), pipeline, reporter)) {
            return;
        }
        Scope scope = new Scope(
                pipeline,
                new Mirrors(processingEnv, pipeline),
                TypeCatalog.of(processingEnv, pipeline),
                reporter,
                processingEnv.getFiler());
        DeclaredPipeline declared = PipelineReader.read(scope);
        if (declared == null) {
            return;
        }
        PipelineModel model = PipelineChecker.check(scope, declared);
        PlannedPipeline planned = Planner.plan(scope, model);
        if (reporter.errors() == 0) {
            PipelineWriter.write(scope, planned);
        }
    }

    private Reporter reporter(TypeElement pipeline) {
        return new Reporter(processingEnv.getMessager(), pipeline, this::isBeingCompiled);
    }

    private boolean isBeingCompiled(Element element) {
        Element outer = element.getEnclosingElement();
        if (outer == null || outer.getKind() == ElementKind.PACKAGE) {
            return element instanceof TypeElement type && topLevelSources.contains(nameOf(type));
        }
        return isBeingCompiled(outer);
    }

    private static String nameOf(TypeElement type) {
        return type.getQualifiedName().toString();
    }
}
