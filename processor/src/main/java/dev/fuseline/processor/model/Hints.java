package dev.fuseline.processor.model;

import dev.fuseline.Chain;
import org.jspecify.annotations.Nullable;

/** What an operator or a class says about the plan; null where it says nothing. */
public record Hints(
        @Nullable Integer parallelism,
        Chain.@Nullable Mode chain,
        @Nullable String slotGroup) {}
