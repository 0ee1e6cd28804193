package dev.fuseline.io;

import java.util.List;

/** The lines of standard input. */
final class StdinInput implements Input<String> {
    @Override
    public List<Split> splits(Context<String> context) {
        return List.of(Split.of(describe()));
    }

    @Override
    public Reader<String> open(Split split, Context<String> context) {
        return new StreamLineReader(split, System.in, false);
    }

    @Override
    public boolean replayable() {
        return false;
    }

    @Override
    public boolean portable() {
        return false;
    }

    @Override
    public String describe() {
        return "standard input";
    }
}
