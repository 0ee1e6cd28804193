package dev.fuseline.processor.read;

import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.OperatorOutput;
import java.util.Set;

/**
 * One output of an operator, as its methods and annotations declare it.
 *
 * @param consumers the names of the consumer parameters that emit here, by which a {@code from} may also read it
 */
public record DeclaredOutput(String name, OperatorOutput.Role role, Set<String> consumers, Site site) {}
