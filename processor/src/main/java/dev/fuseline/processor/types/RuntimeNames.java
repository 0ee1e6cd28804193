package dev.fuseline.processor.types;

import com.palantir.javapoet.ClassName;

/** The runtime's classes that the code for types calls. The processor does not depend on the runtime. */
final class RuntimeNames {
    static final ClassName BYTE_READER = codec("ByteReader");
    static final ClassName BYTE_WRITER = codec("ByteWriter");
    static final ClassName CONTAINERS = codec("Containers");
    static final ClassName CUSTOM_CODEC = codec("CustomCodec");
    static final ClassName ORDERING = codec("Ordering");
    static final ClassName SCALARS = codec("Scalars");
    static final ClassName SCALAR_SCHEMAS = codec("ScalarSchemas");
    static final ClassName SCHEMA = codec("Schema");
    static final ClassName TYPE_CODEC = codec("TypeCodec");
    static final ClassName VALUES = codec("Values");
    static final ClassName FIELD = binding("Field");
    static final ClassName KIND = binding("Kind");
    static final ClassName RECORD_TYPE = binding("RecordType");
    static final ClassName ROW = binding("Row");
    static final ClassName KEY_GROUPS = ClassName.get("dev.fuseline.runtime.spi", "KeyGroups");

    private RuntimeNames() {}

    private static ClassName codec(String name) {
        return ClassName.get("dev.fuseline.runtime.codec", name);
    }

    private static ClassName binding(String name) {
        return ClassName.get("dev.fuseline.runtime.binding", name);
    }
}
