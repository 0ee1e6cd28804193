package dev.fuseline.benchmarks.core;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;

/** A running count, emitted for every word. */
@Pipeline
public class WordCountPipeline extends WordPipeline {
    public WordCountPipeline(@Param long records) {
        super(records);
    }

    @Transform(from = "words")
    @KeyBy
    Tally counts(@Key String word, @Count long count) {
        return new Tally(word, count);
    }
}
