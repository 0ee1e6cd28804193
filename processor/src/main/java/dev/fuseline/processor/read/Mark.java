package dev.fuseline.processor.read;

import dev.fuseline.processor.message.Site;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** One annotation on one element. It sees only the values that are written, never the defaults. */
public record Mark(Element element, AnnotationMirror mirror) {
    public static @Nullable Mark find(Element element, Class<? extends Annotation> annotation) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (Mirrors.is(mirror.getAnnotationType(), annotation.getName())) {
                return new Mark(element, mirror);
            }
        }
        return null;
    }

    /** Those of the annotations that the element has, in the order in which they are written. */
    static List<Mark> findAll(Element element, List<Class<? extends Annotation>> annotations) {
        List<Mark> marks = new ArrayList<>();
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            Mark mark = new Mark(element, mirror);
            if (annotations.stream().anyMatch(mark::is)) {
                marks.add(mark);
            }
        }
        return marks;
    }

    public boolean is(Class<? extends Annotation> annotation) {
        return Mirrors.is(mirror.getAnnotationType(), annotation.getName());
    }

    /** The annotation's simple name. */
    public String name() {
        return mirror.getAnnotationType().asElement().getSimpleName().toString();
    }

    public Site site() {
        return new Site(element, mirror, null);
    }

    /** The member's value if it is written, else the annotation. */
    public Site site(String member) {
        return new Site(element, mirror, value(member));
    }

    public boolean has(String member) {
        return value(member) != null;
    }

    /** The member's string, or an empty one. */
    public Text text(String member) {
        AnnotationValue value = value(member);
        return new Text(value == null ? "" : String.valueOf(value.getValue()), site(member));
    }

    public List<Text> texts(String member) {
        AnnotationValue value = value(member);
        if (value == null) {
            return List.of();
        }
        if (!(value.getValue() instanceof List<?> items)) {
            return List.of(text(member));
        }
        return items.stream()
                .map(AnnotationValue.class::cast)
                .map(item -> new Text(String.valueOf(item.getValue()), new Site(element, mirror, item)))
                .toList();
    }

    public long number(String member, long absent) {
        AnnotationValue value = value(member);
        return value != null && value.getValue() instanceof Number number ? number.longValue() : absent;
    }

    public boolean flag(String member, boolean absent) {
        AnnotationValue value = value(member);
        return (value != null && value.getValue() instanceof Boolean flag) ? flag : absent;
    }

    public <E extends Enum<E>> E constant(String member, E absent) {
        AnnotationValue value = value(member);
        return value != null && value.getValue() instanceof VariableElement constant
                ? Enum.valueOf(
                        absent.getDeclaringClass(), constant.getSimpleName().toString())
                : absent;
    }

    boolean saysTheSameAs(Mark other) {
        return values().equals(other.values());
    }

    private Map<String, String> values() {
        Map<String, String> values = new HashMap<>();
        mirror.getElementValues()
                .forEach((member, value) -> values.put(member.getSimpleName().toString(), value.toString()));
        return values;
    }

    private @Nullable AnnotationValue value(String member) {
        for (var entry : mirror.getElementValues().entrySet()) {
            if (entry.getKey().getSimpleName().contentEquals(member)) {
                return entry.getValue();
            }
        }
        return null;
    }
}
