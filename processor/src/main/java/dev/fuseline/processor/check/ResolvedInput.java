package dev.fuseline.processor.check;

import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.OperatorInput;
import dev.fuseline.processor.read.DeclaredInput;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.types.FieldPath;
import java.util.List;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * An input, as far as mistakes let it be known.
 *
 * @param flow what arrives; its type is the handler's own if that of the records is unknown
 * @param confirmed whether the type of the records is known and fits
 * @param key null if a mistake hides it
 */
record ResolvedInput(
        DeclaredInput declared,
        List<Wiring.Link> links,
        Flow flow,
        boolean confirmed,
        @Nullable List<FieldPath> key) {

    boolean isKeyed() {
        return !declared.key().isEmpty();
    }

    void requireEventTime(Scope scope, Site site, String needer) {
        if (flow.untimed() != null) {
            flow.untimed().report(scope, site, needer);
        }
    }

    /** Returns null if anything about the input is unknown. */
    @Nullable
    OperatorInput toModel() {
        TypeMirror type = flow.type();
        if (type == null || key == null) {
            return null;
        }
        List<OperatorInput.Upstream> from = links.stream()
                .map(Wiring.Link::upstream)
                .filter(Objects::nonNull)
                .toList();
        return new OperatorInput(from, type, key, declared.partitionMode(), flow.untimed() == null);
    }
}
