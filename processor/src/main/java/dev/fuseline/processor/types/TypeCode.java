package dev.fuseline.processor.types;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/**
 * Gives expressions that store, copy, hash, order and describe values, and collects the code behind them in one class.
 * Ask only for what the {@link TypeCatalog} finds no problem with. An expression evaluates each argument once.
 */
public final class TypeCode {
    private final TypeCatalog catalog;
    private final Holder holder;
    private final WritingCode writing;
    private final ReadingCode reading;
    private final CopyingCode copying;
    private final AssigningCode assigning;
    private final SchemaCode schemas;
    private final HashingCode hashing;
    private final OrderingCode ordering;
    private final BindingCode bindings;

    /** {@code holder} names the class to generate, in the pipeline's package. */
    public TypeCode(TypeCatalog catalog, ClassName holder) {
        this.catalog = catalog;
        this.holder = new Holder(catalog, holder);
        CustomCode custom = new CustomCode(catalog, this.holder);
        this.assigning = new AssigningCode(catalog, this.holder);
        this.writing = new WritingCode(catalog, this.holder, custom);
        this.reading = new ReadingCode(catalog, this.holder, custom, assigning);
        this.copying = new CopyingCode(catalog, this.holder, custom, assigning);
        this.schemas = new SchemaCode(catalog, this.holder, custom, writing);
        this.hashing = new HashingCode(catalog, this.holder, custom);
        this.ordering = new OrderingCode(catalog, this.holder, custom);
        this.bindings = new BindingCode(catalog, this.holder, copying, assigning);
    }

    /** A {@code TypeCodec} of the type, boxed. Its bytes are those of {@link #write}. */
    public CodeBlock codec(TypeMirror type) {
        TypeMirror boxed = catalog.mirrors().boxed(type);
        TypeName name = holder.typeName(boxed);
        CodeBlock value = CodeBlock.of("value");
        return holder.singleton(
                "CodecOf",
                boxed,
                codec -> codec.addSuperinterface(ParameterizedTypeName.get(RuntimeNames.TYPE_CODEC, name))
                        .addMethod(Holder.override("write")
                                .addParameter(name, "value")
                                .addParameter(RuntimeNames.BYTE_WRITER, "out")
                                .addStatement("$L", write(boxed, value, CodeBlock.of("out")))
                                .build())
                        .addMethod(Holder.override("read")
                                .returns(name)
                                .addParameter(RuntimeNames.BYTE_READER, "in")
                                .addStatement("return $L", read(boxed, CodeBlock.of("in")))
                                .build())
                        .addMethod(Holder.override("schema")
                                .returns(RuntimeNames.SCHEMA)
                                .addStatement("return $L", schema(boxed))
                                .build())
                        .addMethod(Holder.override("copy")
                                .returns(name)
                                .addParameter(name, "value")
                                .addStatement("return $L", copy(boxed, value))
                                .build()));
    }

    /** A statement's expression that writes a non-null value to a {@code ByteWriter}. */
    public CodeBlock write(TypeMirror type, CodeBlock value, CodeBlock out) {
        return writing.write(type, value, out, null);
    }

    /** Reads a value from a {@code ByteReader}; that of a box is unboxed. */
    public CodeBlock read(TypeMirror type, CodeBlock in) {
        return reading.read(type, in);
    }

    /** The {@code Schema} of what {@link #write} writes. */
    public CodeBlock schema(TypeMirror type) {
        return schemas.schema(type);
    }

    /** A deep copy of a value or of null: the value itself if the type is immutable. */
    public CodeBlock copy(TypeMirror type, CodeBlock value) {
        return copying.copy(type, value, null);
    }

    /** An int that is the same for equal non-null values in every JVM, and for a primitive and its box. */
    public CodeBlock hash(TypeMirror type, CodeBlock value) {
        return hashing.hash(type, value);
    }

    /** Compares two values by their fields in order, ascending, nulls first. */
    public CodeBlock compare(TypeMirror type, CodeBlock left, CodeBlock right) {
        return ordering.compare(type, left, right);
    }

    /** A {@code Comparator} of the type, boxed, with the order of {@link #compare}. */
    public CodeBlock comparator(TypeMirror type) {
        return ordering.comparator(type);
    }

    /** The {@code RecordType} of the type, boxed. Any type that generated code can name has one. */
    public CodeBlock recordType(TypeMirror type) {
        return bindings.recordType(type);
    }

    /** A statement's expression that gives {@code to} the fields of {@code from}, which must not be used again. */
    public CodeBlock assign(TypeMirror type, CodeBlock to, CodeBlock from) {
        return assigning.assign(type, to, from);
    }

    /** The class behind every expression given so far; empty if none needs one. */
    public Optional<TypeSpec> typeSpec() {
        return holder.typeSpec();
    }
}
