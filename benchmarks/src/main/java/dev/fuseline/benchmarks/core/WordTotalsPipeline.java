package dev.fuseline.benchmarks.core;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.Window;

/** One count for each word, at the end of the input. */
@Pipeline
public class WordTotalsPipeline extends WordPipeline {
    public WordTotalsPipeline(@Param long records) {
        super(records);
    }

    @Transform(from = "words")
    @KeyBy
    @Window(untilEnd = true)
    Tally counts(@Key String word, @Count long count) {
        return new Tally(word, count);
    }
}
