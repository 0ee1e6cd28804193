package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Codec;
import dev.fuseline.CodecFor;
import dev.fuseline.Count;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends every family of type across a shuffle, from a method that reuses its mutable objects. */
@Pipeline
record RichTypes(Stage stage) {
    enum Colour {
        RED,
        GREEN
    }

    sealed interface Tree {}

    record Leaf(BigDecimal amount) implements Tree {}

    record Branch(Tree left, Tree right) implements Tree {}

    record Pair<A, B>(A first, B second) {}

    record Label(Colour colour, UUID id) {}

    static final class Parcel {
        Label label = new Label(Colour.RED, new UUID(0, 0));
        int[] sizes = new int[1];
        List<Pair<String, LocalDate>> stops = new ArrayList<>();
        Map<String, Set<Integer>> tags = new HashMap<>();
        Tree tree = new Leaf(BigDecimal.ZERO);
        URI origin = URI.create("urn:nowhere");

        @Nullable
        String note;

        void fill(int number) {
            label = new Label(number % 2 == 0 ? Colour.RED : Colour.GREEN, new UUID(7, number % 5));
            sizes[0] = number;
            stops.clear();
            stops.add(new Pair<>("Zürich \uD83D\uDE82", LocalDate.ofEpochDay(number)));
            tags.put("only", Set.of(number));
            tree = new Branch(new Leaf(BigDecimal.valueOf(number, 2)), new Leaf(BigDecimal.TEN));
            origin = URI.create("urn:parcel:" + number);
            note = number % 3 == 0 ? null : "";
        }

        String describe() {
            return row(label, Arrays.toString(sizes), stops, tags, tree, origin, note);
        }
    }

    @CodecFor
    static Codec<URI> uris() {
        return new Codec<>() {
            @Override
            public void write(URI value, DataOutput out) throws IOException {
                out.writeUTF(value.toString());
            }

            @Override
            public URI read(DataInput in) throws IOException {
                return URI.create(in.readUTF());
            }
        };
    }

    @Source
    Input<Long> numbers() {
        return Inputs.range(0, 50);
    }

    @Transform
    void parcels(long number, Consumer<Parcel> out) {
        Parcel parcel = new Parcel();
        parcel.fill((int) number);
        out.accept(parcel);
        parcel.fill((int) number + 50);
        out.accept(parcel);
        parcel.fill(-2);
    }

    @Transform
    @KeyBy("label")
    String described(Parcel parcel, @Count long count) {
        return parcel.describe();
    }

    @Sink
    Output<String> results() {
        return stage.results();
    }
}
