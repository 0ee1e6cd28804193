package dev.fuseline.processor.read;

import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.LaunchSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline as it is written.
 *
 * @param operators inherited ones first, then the class's own in order of declaration
 * @param sideTables by name; empty where a mistake was reported instead
 * @param constructor the one that {@code main} calls, or null if the pipeline is for embedding
 */
public record DeclaredPipeline(
        List<DeclaredOperator> operators,
        Map<String, Optional<Table>> sideTables,
        @Nullable ExecutableElement constructor,
        List<LaunchSpec.Option> params) {

    /** A side table whose signature fits. */
    public record Table(Call call, Text key) {}
}
