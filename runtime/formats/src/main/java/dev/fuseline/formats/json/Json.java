package dev.fuseline.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.fuseline.runtime.binding.RecordType;
import java.util.List;

/** The settings of Jackson, and the conventions that reading and writing share. */
final class Json {
    static final int MAX_DEPTH = 500;

    static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .rootValueSeparator((String) null)
            // The limit on a row is also the limit on a text.
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .streamWriteConstraints(
                    StreamWriteConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();

    private Json() {}

    /** The property that wraps each variant of a sealed type: its simple name, unless another has that too. */
    static String[] variantNames(List<? extends RecordType<?>> variants) {
        String[] names = new String[variants.size()];
        for (int i = 0; i < names.length; i++) {
            Class<?> variant = variants.get(i).javaClass();
            names[i] = variant.getSimpleName();
            for (RecordType<?> other : variants) {
                if (other.javaClass() != variant
                        && other.javaClass().getSimpleName().equals(variant.getSimpleName())) {
                    names[i] = variant.getName();
                }
            }
        }
        return names;
    }
}
