package dev.fuseline.processor.check;

import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.read.Scope;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What travels on one output.
 *
 * @param type null if a mistake hides it
 * @param untimed null if the records carry event time, or if a mistake hides whether they do
 */
record Flow(@Nullable TypeMirror type, @Nullable Untimed untimed) {
    static final Flow UNKNOWN = new Flow(null, null);

    /** The output from which on records lack event time, and whether an {@code @EventTime} there would cure that. */
    record Untimed(String output, boolean curable) {
        void report(Scope scope, Site site, String needer) {
            Message message = curable ? Message.NEEDS_EVENT_TIME : Message.NEVER_HAS_EVENT_TIME;
            scope.reporter().reportOnce(this, site, message, needer, output);
        }
    }
}
