package dev.fuseline.processor.read;

import dev.fuseline.processor.message.Site;

/** A string in an annotation, and where it stands. */
public record Text(String value, Site site) {}
