package dev.fuseline.processor.types;

import java.util.List;
import javax.lang.model.type.TypeMirror;

/** What became of following a field path through a type. */
public sealed interface PathLookup {
    record Found(FieldPath path) implements PathLookup {}

    /** {@code owner} has nothing readable named {@code step}; {@code known} lists what it does have. */
    record Unknown(String step, TypeMirror owner, List<String> known) implements PathLookup {}
}
