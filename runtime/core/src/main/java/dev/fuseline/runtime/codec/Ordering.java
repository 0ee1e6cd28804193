package dev.fuseline.runtime.codec;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The order in which a set, map or queue gives its elements. A field declared as {@code Map} may hold a {@code TreeMap},
 * and must still do so after a copy or a restore, or chaining and crashes would change results.
 */
public final class Ordering {
    /** The ordinals are stored: add at the end only. */
    private enum Form {
        INSERTION,
        HASH,
        SORTED,
        HEAP,
        LIST,
        LINKED_LIST,
        DEQUE
    }

    // The stored byte is a form's ordinal, plus one of these for a comparator.
    private static final int REVERSED = 0x10;
    private static final int INITIAL_COMPARATOR = 0x20;
    private static final Form[] FORMS = Form.values();

    /** The order in which elements were added; natural order for a type that has to be sorted. */
    public static final Ordering INSERTION = new Ordering(Form.INSERTION, null);

    private final Form form;
    private final @Nullable Comparator<?> comparator;

    private Ordering(Form form, @Nullable Comparator<?> comparator) {
        this.form = form;
        this.comparator = comparator;
    }

    /** The order of a collection or a map. */
    public static Ordering of(Object container) {
        Form form = formOf(container);
        return new Ordering(form, form == Form.SORTED || form == Form.HEAP ? comparatorOf(container) : null);
    }

    public static boolean hasComparator(@Nullable Object container) {
        return container != null && of(container).comparator != null;
    }

    /**
     * Writes the order of {@code container}. A comparator cannot be stored, so unless it is the reverse of natural
     * order it must be that of {@code initial}, the same field of a new instance, where {@link #read} will find it.
     */
    @SuppressWarnings("EnumOrdinal") // Form says that its ordinals are stored.
    public static void write(Object container, @Nullable Object initial, ByteWriter out) {
        Ordering ordering = of(container);
        int code = ordering.form.ordinal();
        if (ordering.comparator == null) {
            out.writeByte(code);
        } else if (ordering.comparator.equals(Comparator.reverseOrder())) {
            out.writeByte(code | REVERSED);
        } else {
            Comparator<?> known = comparatorOf(initial);
            if (known == null || known.getClass() != ordering.comparator.getClass()) {
                throw new CodecException("A " + container.getClass().getSimpleName()
                        + " has a comparator, which cannot be stored. Create it, with that comparator, in the"
                        + " initializer of a field of a mutable class, or make its elements Comparable.");
            }
            out.writeByte(code | INITIAL_COMPARATOR);
        }
    }

    public static Ordering read(@Nullable Object initial, ByteReader in) {
        int code = in.readUnsignedByte();
        int form = code & ~(REVERSED | INITIAL_COMPARATOR);
        if (form >= FORMS.length) {
            throw new CodecException("The stored bytes are damaged: " + code + " is no order of a collection");
        }
        if ((code & INITIAL_COMPARATOR) == 0) {
            return new Ordering(FORMS[form], (code & REVERSED) == 0 ? null : Collections.reverseOrder());
        }
        Comparator<?> comparator = comparatorOf(initial);
        if (comparator == null) {
            throw new CodecException("A stored collection was sorted by the comparator that its field was created"
                    + " with, and the field no longer has one. Put the comparator back.");
        }
        return new Ordering(FORMS[form], comparator);
    }

    public <E> Collection<E> newCollection(int size) {
        return switch (form) {
            case INSERTION, HASH, SORTED -> newSet(size);
            case HEAP, LINKED_LIST, DEQUE -> newQueue(size);
            case LIST -> new ArrayList<>(size);
        };
    }

    public <E> Queue<E> newQueue(int size) {
        return form == Form.HEAP ? newPriorityQueue(size) : newDeque(size);
    }

    @SuppressWarnings("JdkObsolete") // It stands in for the user's own LinkedList, which may hold nulls.
    public <E> Deque<E> newDeque(int size) {
        return form == Form.LINKED_LIST ? new LinkedList<>() : new ArrayDeque<>(size);
    }

    public <E> PriorityQueue<E> newPriorityQueue(int size) {
        return new PriorityQueue<>(Math.max(1, size), comparator());
    }

    public <E> Set<E> newSet(int size) {
        return form == Form.SORTED ? newTreeSet(size) : newHashSet(size);
    }

    @SuppressWarnings("NonApiType") // These four return what a user's field is declared as.
    public <E> HashSet<E> newHashSet(int size) {
        return form == Form.HASH ? new HashSet<>(capacity(size)) : new LinkedHashSet<>(capacity(size));
    }

    @SuppressWarnings("NonApiType")
    public <E> TreeSet<E> newTreeSet(int size) {
        return new TreeSet<>(this.<E>comparator());
    }

    public <K, V> Map<K, V> newMap(int size) {
        return form == Form.SORTED ? newTreeMap(size) : newHashMap(size);
    }

    @SuppressWarnings("NonApiType")
    public <K, V> HashMap<K, V> newHashMap(int size) {
        return form == Form.HASH ? new HashMap<>(capacity(size)) : new LinkedHashMap<>(capacity(size));
    }

    @SuppressWarnings("NonApiType")
    public <K, V> TreeMap<K, V> newTreeMap(int size) {
        return new TreeMap<>(this.<K>comparator());
    }

    /** The capacity that a default hash table has once it has grown to {@code size}, so it iterates alike. */
    private static int capacity(int size) {
        return Math.max(16, (int) Math.ceil(size / 0.75));
    }

    @SuppressWarnings("unchecked") // It came from a container of the same declared type.
    private <E> @Nullable Comparator<E> comparator() {
        return (Comparator<E>) comparator;
    }

    private static Form formOf(Object container) {
        if (container instanceof LinkedHashMap || container instanceof LinkedHashSet) {
            return Form.INSERTION;
        }
        if (container instanceof HashMap || container instanceof HashSet) {
            return Form.HASH;
        }
        if (container instanceof SortedMap
                || container instanceof SortedSet
                || container instanceof EnumMap
                || container instanceof EnumSet) {
            return Form.SORTED;
        }
        if (container instanceof Map || container instanceof Set) {
            return Form.INSERTION;
        }
        if (container instanceof PriorityQueue) {
            return Form.HEAP;
        }
        if (container instanceof LinkedList) {
            return Form.LINKED_LIST;
        }
        return container instanceof Queue ? Form.DEQUE : Form.LIST;
    }

    /** Null stands for natural order. */
    private static @Nullable Comparator<?> comparatorOf(@Nullable Object container) {
        Comparator<?> comparator = null;
        if (container instanceof SortedMap<?, ?> map) {
            comparator = map.comparator();
        } else if (container instanceof SortedSet<?> set) {
            comparator = set.comparator();
        } else if (container instanceof PriorityQueue<?> queue) {
            comparator = queue.comparator();
        }
        return Comparator.naturalOrder().equals(comparator) ? null : comparator;
    }
}
