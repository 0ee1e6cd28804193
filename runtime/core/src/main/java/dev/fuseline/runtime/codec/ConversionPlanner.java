package dev.fuseline.runtime.codec;

import dev.fuseline.runtime.codec.Schema.Field;
import dev.fuseline.runtime.codec.Schema.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks a stored schema and the current one side by side, and builds the conversion between them. */
final class ConversionPlanner {
    private final List<String> problems = new ArrayList<>();
    private final Map<Pair, Conversion.Pending> planned = new HashMap<>();

    /** Compares its schemas by identity: that is what a cycle repeats. */
    private record Pair(Schema stored, Schema current, boolean inKey) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Pair pair
                    && stored == pair.stored
                    && current == pair.current
                    && inKey == pair.inKey;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(stored) ^ System.identityHashCode(current);
        }
    }

    /** Where in the value the walk is. */
    private record Place(String path, boolean inKey) {
        Place field(String name) {
            return new Place(path.isEmpty() ? name : path + "." + name, inKey);
        }

        Place step(String step) {
            return new Place(path + step, inKey);
        }
    }

    Conversion plan(Schema stored, Schema current) {
        return plan(stored, current, new Place("", false));
    }

    List<String> problems() {
        return problems;
    }

    private Conversion plan(Schema stored, Schema current, Place place) {
        if (current.kind() == Kind.NULLABLE && stored.kind() != Kind.NULLABLE) {
            Conversion value = plan(stored, current.part(0), place);
            return (in, out) -> {
                out.writeBoolean(true);
                value.convert(in, out);
            };
        }
        if (stored.kind() == Kind.NULLABLE && current.kind() != Kind.NULLABLE) {
            return refuse(stored, place, "may be null in the stored state, and is now " + current + ", which cannot");
        }
        if (stored.kind() != current.kind() && !(isRecord(stored) && isRecord(current))) {
            Conversion widening = Widening.between(stored.kind(), current.kind());
            if (widening == null) {
                return changed(stored, current, place);
            }
            return place.inKey() ? refuseInKey(stored, place, "was " + stored + " and is now " + current) : widening;
        }
        return switch (stored.kind()) {
            case NULLABLE -> nullable(stored, plan(stored.part(0), current.part(0), place));
            case LIST, COLLECTION -> repeated(stored, List.of(plan(stored.part(0), current.part(0), place.step("[]"))));
            case MAP ->
                repeated(
                        stored,
                        List.of(
                                plan(stored.part(0), current.part(0), place.step("[key]")),
                                plan(stored.part(1), current.part(1), place.step("[]"))));
            case TAGGED ->
                stored.name().equals(current.name())
                        ? plan(stored.part(0), current.part(0), place)
                        : changed(stored, current, place);
            case KEY -> plan(stored.part(0), current.part(0), new Place(place.path(), true));
            case RECORD, STRICT_RECORD, UNION, ENUM -> once(stored, current, place);
            default -> new Conversion.Unchanged(stored);
        };
    }

    private Conversion once(Schema stored, Schema current, Place place) {
        Conversion.Pending pending = new Conversion.Pending();
        Conversion.Pending earlier = planned.putIfAbsent(new Pair(stored, current, place.inKey()), pending);
        if (earlier == null) {
            pending.become(isRecord(stored) ? record(stored, current, place) : choice(stored, current, place));
        }
        return (earlier == null ? pending : earlier).current();
    }

    private static Conversion nullable(Schema stored, Conversion value) {
        if (value instanceof Conversion.Unchanged) {
            return new Conversion.Unchanged(stored);
        }
        return (in, out) -> {
            boolean present = in.readBoolean();
            out.writeBoolean(present);
            if (present) {
                value.convert(in, out);
            }
        };
    }

    private static Conversion repeated(Schema stored, List<Conversion> parts) {
        if (allUnchanged(parts)) {
            return new Conversion.Unchanged(stored);
        }
        return (in, out) -> {
            if (stored.kind() != Kind.LIST) {
                out.writeByte(in.readByte());
            }
            int count = in.readVarInt();
            out.writeVarInt(count);
            for (int i = 0; i < count; i++) {
                for (Conversion part : parts) {
                    part.convert(in, out);
                }
            }
        };
    }

    private Conversion record(Schema stored, Schema current, Place place) {
        List<Conversion> fields = new ArrayList<>();
        int[] places = match(stored, current, place, fields);
        byte[][] added = new byte[current.fields().size()][];
        InitialValues initial = new InitialValues(current);
        for (int i = 0; i < added.length; i++) {
            Field field = current.fields().get(i);
            if (indexOf(stored, field.name()) >= 0) {
                continue;
            }
            if (place.inKey()) {
                refuseInKey(stored, place.field(field.name()), "is new");
                continue;
            }
            added[i] = current.kind() == Kind.RECORD ? initial.of(i) : null;
            if (added[i] == null) {
                refuse(stored, place.field(field.name()), "is new, and the stored state has no value for it");
            }
        }
        return places.length == added.length && isInOrder(places) && allUnchanged(fields)
                ? new Conversion.Unchanged(stored)
                : new Conversion.Fields(fields, places, added);
    }

    /** An enum is a union whose variants hold nothing. */
    private Conversion choice(Schema stored, Schema current, Place place) {
        List<Conversion> variants = new ArrayList<>();
        int[] places = match(stored, current, place, variants);
        if (isInOrder(places) && allUnchanged(variants)) {
            return new Conversion.Unchanged(stored);
        }
        return (in, out) -> {
            int choice = in.readChoice(places.length);
            out.writeVarInt(places[choice]);
            variants.get(choice).convert(in, out);
        };
    }

    /** Returns the current place of each stored member, and adds its conversion to {@code conversions}. */
    private int[] match(Schema stored, Schema current, Place place, List<Conversion> conversions) {
        int[] places = new int[stored.fields().size()];
        for (int i = 0; i < places.length; i++) {
            Field member = stored.fields().get(i);
            Place inside = place.field(member.name());
            places[i] = indexOf(current, member.name());
            if (places[i] >= 0) {
                conversions.add(plan(member.schema(), current.part(places[i]), inside));
            } else {
                String type = isRecord(stored) ? "(" + member.schema() + ") " : "";
                String owner = current.name().isEmpty() ? "the program" : current.name();
                conversions.add(refuse(stored, inside, type + "is in the stored state, and no longer in " + owner));
            }
        }
        return places;
    }

    private static int indexOf(Schema schema, String name) {
        for (int i = 0; i < schema.fields().size(); i++) {
            if (schema.fields().get(i).name().equals(name)) {
                return i;
            }
        }
        return -1;
    }

    private static boolean isInOrder(int[] places) {
        return IntStream.range(0, places.length).allMatch(i -> places[i] == i);
    }

    private static boolean allUnchanged(List<Conversion> conversions) {
        return conversions.stream().allMatch(Conversion.Unchanged.class::isInstance);
    }

    private static boolean isRecord(Schema schema) {
        return schema.kind() == Kind.RECORD || schema.kind() == Kind.STRICT_RECORD;
    }

    private Conversion changed(Schema stored, Schema current, Place place) {
        return refuse(stored, place, "was " + stored + " and is now " + current);
    }

    private Conversion refuseInKey(Schema stored, Place place, String difference) {
        return refuse(stored, place, difference + ", which would change the hash of a key");
    }

    private Conversion refuse(Schema stored, Place place, String difference) {
        problems.add((place.path().isEmpty() ? "the value" : place.path()) + " " + difference);
        return new Conversion.Unchanged(stored);
    }
}
