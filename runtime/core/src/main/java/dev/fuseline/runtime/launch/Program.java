package dev.fuseline.runtime.launch;

import dev.fuseline.plan.StreamGraph;
import dev.fuseline.runtime.spi.JobDefinition;
import java.util.List;

/** A pipeline that can be made from a command line. Generated code implements it, with a public constructor. */
public interface Program {
    /** The plan, which needs no arguments. */
    StreamGraph streamGraph();

    /** The constructor's parameters, in order. */
    List<Parameter> parameters();

    /**
     * Binds the pipeline to its arguments, without running its constructor.
     *
     * @throws IllegalArgumentException if an argument does not suit its use, as a window of no length does not
     */
    JobDefinition define(Arguments arguments);
}
