package dev.fuseline.processor.types;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The collection and map types that a field may be declared as, and how an empty one is made. */
enum Container {
    LIST(List.class, "new $T<>(size)", ArrayList.class),
    ARRAY_LIST(ArrayList.class, "new $T<>(size)", ArrayList.class),
    LINKED_LIST(LinkedList.class, "new $T<>()", LinkedList.class),
    ARRAY_DEQUE(ArrayDeque.class, "new $T<>(size)", ArrayDeque.class),
    COLLECTION(Collection.class, "newCollection"),
    QUEUE(Queue.class, "newQueue"),
    DEQUE(Deque.class, "newDeque"),
    PRIORITY_QUEUE(PriorityQueue.class, "newPriorityQueue"),
    SET(Set.class, "newSet"),
    HASH_SET(HashSet.class, "newHashSet"),
    LINKED_HASH_SET(LinkedHashSet.class, "new $T<>()", LinkedHashSet.class),
    SORTED_SET(SortedSet.class, "newTreeSet"),
    NAVIGABLE_SET(NavigableSet.class, "newTreeSet"),
    TREE_SET(TreeSet.class, "newTreeSet"),
    ENUM_SET(EnumSet.class, "$T.noneOf($T.class)", EnumSet.class),
    MAP(Map.class, "newMap"),
    HASH_MAP(HashMap.class, "newHashMap"),
    LINKED_HASH_MAP(LinkedHashMap.class, "new $T<>()", LinkedHashMap.class),
    SORTED_MAP(SortedMap.class, "newTreeMap"),
    NAVIGABLE_MAP(NavigableMap.class, "newTreeMap"),
    TREE_MAP(TreeMap.class, "newTreeMap"),
    ENUM_MAP(EnumMap.class, "new $T<>($T.class)", EnumMap.class),
    CONCURRENT_MAP(ConcurrentMap.class, "new $T<>(size)", ConcurrentHashMap.class),
    CONCURRENT_HASH_MAP(ConcurrentHashMap.class, "new $T<>(size)", ConcurrentHashMap.class);

    private final Class<?> declared;
    private final String creation;
    private final @Nullable Class<?> concrete;

    /** A type whose concrete class depends on the value: a method of the runtime's {@code Ordering} picks it. */
    Container(Class<?> declared, String factory) {
        this(declared, factory, null);
    }

    Container(Class<?> declared, String creation, @Nullable Class<?> concrete) {
        this.declared = declared;
        this.creation = creation;
        this.concrete = concrete;
    }

    static Optional<Container> of(TypeElement type) {
        return Arrays.stream(values())
                .filter(container -> type.getQualifiedName().contentEquals(container.declared.getName()))
                .findFirst();
    }

    boolean isMap() {
        return Map.class.isAssignableFrom(declared);
    }

    /** Whether its elements are stored with no word of their order, which is simply the order they are in. */
    boolean isList() {
        return List.class.isAssignableFrom(declared) || this == ARRAY_DEQUE;
    }

    /** Whether two values with the same elements in another order count as the same. */
    boolean isUnordered() {
        return !isList() && this != DEQUE;
    }

    /** Whether a value may be one of the JDK's unmodifiable collections. */
    boolean mayBeFrozen() {
        return this == LIST || this == COLLECTION || this == SET || this == MAP;
    }

    boolean mayBeLinkedMap() {
        return declared.isAssignableFrom(LinkedHashMap.class);
    }

    boolean allowsNull() {
        return List.class.isAssignableFrom(declared)
                || this == COLLECTION
                || this == SET
                || HashSet.class.isAssignableFrom(declared);
    }

    boolean needsOrdering() {
        return concrete == null;
    }

    boolean needsSize() {
        return concrete == null || creation.contains("size");
    }

    /** An empty one. It may use a variable {@code size}; {@code first} is its element or key type. */
    CodeBlock create(CodeBlock ordering, TypeMirror first) {
        if (concrete == null) {
            return CodeBlock.of("$L.$L(size)", ordering, creation);
        }
        return this == ENUM_SET || this == ENUM_MAP
                ? CodeBlock.of(creation, concrete, first)
                : CodeBlock.of(creation, concrete);
    }
}
