package dev.fuseline.processor.check;

import dev.fuseline.Accumulator;
import dev.fuseline.CountDistinct;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.AggregateFunction;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.read.DeclaredMethod;
import dev.fuseline.processor.read.DeclaredParameter;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.read.Text;
import dev.fuseline.processor.types.FieldPath;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves an aggregate parameter against the records that it aggregates. */
final class AggregateRules {
    private static final Set<TypeKind> WHOLE = EnumSet.of(TypeKind.BYTE, TypeKind.SHORT, TypeKind.INT, TypeKind.LONG);

    private final Scope scope;
    private final Mirrors mirrors;
    private final TypeRules types;
    private final DeclaredParameter parameter;
    private final TypeMirror input;

    private AggregateRules(Scope scope, DeclaredParameter parameter, TypeMirror input) {
        this.scope = scope;
        this.mirrors = scope.mirrors();
        this.types = new TypeRules(scope);
        this.parameter = parameter;
        this.input = input;
    }

    /** Returns null after reporting that there is no such field. */
    static Argument.@Nullable Aggregate resolve(
            Scope scope, DeclaredMethod method, DeclaredParameter parameter, TypeMirror input) {
        AggregateRules rules = new AggregateRules(scope, parameter, input);
        Mark mark = parameter.mark();
        return mark == null ? rules.accumulator(method) : rules.builtIn(mark);
    }

    /** What a {@code List} holds; null for any other type, and for a list that does not say. */
    static @Nullable TypeMirror listElement(TypeMirror type) {
        return Mirrors.is(type, List.class) ? Mirrors.produced((DeclaredType) type, 0) : null;
    }

    private Argument.Aggregate accumulator(DeclaredMethod method) {
        DeclaredType accumulator =
                Objects.requireNonNull(mirrors.viewAs(parameter.type(), Accumulator.class.getName()));
        TypeMirror added = Mirrors.consumed(accumulator, 0);
        TypeMirror merged = Mirrors.consumed(accumulator, 1);
        boolean fits =
                added != null && merged != null && mirrors.fits(input, added) && mirrors.fits(parameter.type(), merged);
        if (!fits && !Mirrors.is(parameter.type(), Accumulator.class)) {
            scope.report(
                    parameter.site(),
                    Message.ACCUMULATOR_INPUT,
                    Wording.type(parameter.type()),
                    Wording.type(accumulator),
                    method.name(),
                    Wording.type(mirrors.boxed(input)));
        } else {
            types.requireState(parameter.type(), parameter.site(), "an accumulator");
        }
        FieldPath whole = Objects.requireNonNull(types.path(input, new Text("", parameter.site())));
        return new Argument.Aggregate(parameter.name(), parameter.type(), AggregateFunction.ACCUMULATOR, whole, 0);
    }

    private Argument.@Nullable Aggregate builtIn(Mark mark) {
        AggregateFunction function = mark.is(CountDistinct.class)
                ? AggregateFunction.COUNT_DISTINCT
                : AggregateFunction.valueOf(mark.name().toUpperCase(Locale.ROOT));
        long n = mark.number("n", 0);
        if (function == AggregateFunction.TOP && n < 1) {
            scope.report(mark.site("n"), Message.BAD_NUMBER, "The n of @Top", n, "1 or more");
        }
        Text path = mark.text(function == AggregateFunction.TOP ? "by" : "value");
        FieldPath field = types.path(input, path);
        if (field == null) {
            return null;
        }
        if (acceptsField(function, mark, path, field.declaredType())) {
            checkParameter(function, mark, mirrors.unboxed(field.declaredType()));
        }
        return new Argument.Aggregate(parameter.name(), parameter.type(), function, field, (int) n);
    }

    private boolean acceptsField(AggregateFunction function, Mark mark, Text path, TypeMirror field) {
        String missing = switch (function) {
            case SUM, MEAN -> isNumber(mirrors.unboxed(field)) ? null : "a number";
            case MIN, MAX, TOP -> isComparable(field) ? null : "a number or a Comparable";
            case COUNT, COUNT_DISTINCT, RECORDS, ACCUMULATOR -> null;
        };
        if (missing != null) {
            String subject = path.value().isEmpty() ? "the record" : "\"" + path.value() + "\"";
            scope.report(path.site(), Message.AGGREGATE_FIELD, mark.name(), missing, subject, Wording.type(field));
        } else if (function == AggregateFunction.COUNT_DISTINCT) {
            types.requireKey(field, path.site(), "a value for @CountDistinct");
        } else if (function == AggregateFunction.MIN || function == AggregateFunction.MAX) {
            types.requireCodec(field, path.site(), "@" + mark.name() + " stores it");
        } else if (function == AggregateFunction.TOP || function == AggregateFunction.RECORDS) {
            types.requireCodec(input, parameter.site(), "@" + mark.name() + " stores it");
        }
        return missing == null;
    }

    private void checkParameter(AggregateFunction function, Mark mark, TypeMirror field) {
        TypeMirror declared = parameter.type();
        TypeKind kind = mirrors.unboxed(declared).getKind();
        boolean whole = kind == TypeKind.LONG || kind == TypeKind.INT;
        String expected = switch (function) {
            case COUNT, COUNT_DISTINCT -> whole ? null : "long";
            case MEAN -> kind == TypeKind.DOUBLE ? null : "double";
            case SUM -> sumType(field, whole, kind == TypeKind.DOUBLE);
            case MIN, MAX -> mirrors.passes(field, declared) ? null : Wording.type(field);
            case TOP, RECORDS, ACCUMULATOR -> {
                TypeMirror element = listElement(declared);
                yield element != null && mirrors.same(element, input)
                        ? null
                        : "List<" + Wording.type(mirrors.boxed(input)) + ">";
            }
        };
        if (expected != null) {
            String reason = "it receives the @" + mark.name() + " of " + Wording.type(field) + " values";
            scope.report(
                    parameter.site(),
                    Message.PARAMETER_TYPE,
                    parameter.name(),
                    Wording.type(declared),
                    reason,
                    expected);
        }
    }

    /** The type that a sum should be declared as, or null if it is. */
    private @Nullable String sumType(TypeMirror field, boolean declaredWhole, boolean declaredDouble) {
        if (WHOLE.contains(field.getKind())) {
            return declaredWhole || declaredDouble ? null : "long";
        }
        if (field.getKind().isPrimitive()) {
            return declaredDouble ? null : "double";
        }
        return mirrors.same(field, parameter.type()) ? null : Wording.type(field);
    }

    private static boolean isNumber(TypeMirror type) {
        return WHOLE.contains(type.getKind())
                || type.getKind() == TypeKind.FLOAT
                || type.getKind() == TypeKind.DOUBLE
                || Mirrors.is(type, BigDecimal.class)
                || Mirrors.is(type, BigInteger.class);
    }

    private boolean isComparable(TypeMirror type) {
        DeclaredType comparable = mirrors.viewAs(mirrors.boxed(type), Comparable.class.getName());
        TypeMirror other = comparable == null ? null : Mirrors.consumed(comparable, 0);
        return other != null && mirrors.fits(type, other);
    }
}
