package dev.fuseline.processor.model;

import java.util.List;
import javax.lang.model.element.TypeElement;

/**
 * A checked pipeline.
 *
 * @param operators in topological order, which is the order of declaration wherever that allows
 * @param hints what the class itself says about the plan
 */
public record PipelineModel(
        TypeElement type, List<Operator> operators, List<SideTableSpec> sideTables, LaunchSpec launch, Hints hints) {}
