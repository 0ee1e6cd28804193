package dev.fuseline.runtime.codec;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What generated code does with collections, maps and arrays whatever their elements are. */
public final class Containers {
    // The JDK has one class for the shortest of each and one for the rest.
    private static final Class<?> SHORT_LIST = List.of(0).getClass();
    private static final Class<?> LONG_LIST = List.of().getClass();
    private static final Class<?> SHORT_SET = Set.of(0).getClass();
    private static final Class<?> LONG_SET = Set.of().getClass();
    private static final Class<?> SHORT_MAP = Map.of(0, 0).getClass();
    private static final Class<?> LONG_MAP = Map.of().getClass();

    private Containers() {}

    /** Whether it came from {@code List.of}, {@code Stream.toList} or their like: no view, and never changed. */
    public static boolean isFrozen(Collection<?> values) {
        Class<?> type = values.getClass();
        return type == LONG_LIST || type == SHORT_LIST || type == LONG_SET || type == SHORT_SET;
    }

    public static boolean isFrozen(Map<?, ?> entries) {
        return entries.getClass() == LONG_MAP || entries.getClass() == SHORT_MAP;
    }

    /**
     * Moves a linked map into a clone of the one that its field starts with, if that is linked too. Nothing else shows
     * whether such a map keeps the order of access or evicts its eldest entry, as a cache does.
     */
    @SuppressWarnings(
            "unchecked") // A clone has the class of the field's own map, and gets entries of the field's type.
    public static <M extends Map<?, ?>> @Nullable M likeInitial(@Nullable M initial, @Nullable M value) {
        if (!(initial instanceof LinkedHashMap<?, ?> model && value instanceof LinkedHashMap<?, ?>)) {
            return value;
        }
        Map<Object, Object> like = (Map<Object, Object>) model.clone();
        like.clear();
        like.putAll(value);
        return (M) like;
    }

    /** Replaces the contents of the collection in a final field. */
    public static <E> void refill(@Nullable Collection<E> target, @Nullable Collection<E> source, String field) {
        if (target == null || source == null) {
            requireBothNull(target, source, field);
        } else if (!isSame(target, source)) {
            try {
                target.clear();
                target.addAll(source);
            } catch (UnsupportedOperationException e) {
                refillFixedSize(target, source, field);
            }
        }
    }

    /** Replaces the contents of the map in a final field. */
    public static <K, V> void refill(@Nullable Map<K, V> target, @Nullable Map<K, V> source, String field) {
        if (target == null || source == null) {
            requireBothNull(target, source, field);
        } else if (!isSame(target, source)) {
            try {
                target.clear();
                target.putAll(source);
            } catch (UnsupportedOperationException e) {
                requireEqual(target, source, field);
            }
        }
    }

    /** Replaces the contents of the array in a final field. */
    public static void refill(@Nullable Object target, @Nullable Object source, String field) {
        if (target == null || source == null) {
            requireBothNull(target, source, field);
        } else if (Array.getLength(target) == Array.getLength(source)) {
            System.arraycopy(source, 0, target, 0, Array.getLength(target));
        } else {
            throw cannotRefill(
                    field, "an array of " + Array.getLength(target) + " elements, not " + Array.getLength(source));
        }
    }

    /** Orders as a dictionary does. */
    public static <E> int compare(Collection<? extends E> left, Collection<? extends E> right, Comparator<E> order) {
        Iterator<? extends E> others = right.iterator();
        for (E element : left) {
            int difference = others.hasNext() ? order.compare(element, others.next()) : 1;
            if (difference != 0) {
                return difference;
            }
        }
        return others.hasNext() ? -1 : 0;
    }

    /** Orders collections whose own order means nothing. */
    public static <E> int compareSorted(
            Collection<? extends E> left, Collection<? extends E> right, Comparator<E> order) {
        return compare(sorted(left, order), sorted(right, order), order);
    }

    public static <K, V> int compareMaps(
            Map<? extends K, ? extends V> left,
            Map<? extends K, ? extends V> right,
            Comparator<K> keys,
            Comparator<V> values) {
        Comparator<Map.Entry<? extends K, ? extends V>> order = (one, other) -> {
            int difference = keys.compare(one.getKey(), other.getKey());
            return difference != 0 ? difference : values.compare(one.getValue(), other.getValue());
        };
        return compareSorted(left.entrySet(), right.entrySet(), order);
    }

    private static <E> List<E> sorted(Collection<? extends E> values, Comparator<E> order) {
        List<E> sorted = new ArrayList<>(values);
        sorted.sort(order);
        return sorted;
    }

    /** Fills what {@code Arrays.asList} made, and accepts an unmodifiable collection that is right already. */
    private static <E> void refillFixedSize(Collection<E> target, Collection<E> source, String field) {
        if (target instanceof List<E> list && !isSame(target, source) && target.size() == source.size()) {
            try {
                Collections.copy(list, new ArrayList<>(source));
                return;
            } catch (UnsupportedOperationException e) {
                // Unmodifiable after all.
            }
        }
        requireEqual(target, source, field);
    }

    private static void requireEqual(Object target, Object source, String field) {
        if (!target.equals(source)) {
            throw cannotRefill(field, "an unmodifiable collection with other contents");
        }
    }

    private static void requireBothNull(@Nullable Object target, @Nullable Object source, String field) {
        if (target != null || source != null) {
            throw cannotRefill(field, target == null ? "null" : "a value, not null");
        }
    }

    private static boolean isSame(Object one, Object other) {
        return one == other;
    }

    private static CodecException cannotRefill(String field, String held) {
        return new CodecException("The final field '" + field + "' cannot be given its value: in a new instance it"
                + " holds " + held + ". Remove 'final'.");
    }
}
