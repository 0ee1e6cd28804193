package dev.fuseline.processor.model;

import dev.fuseline.processor.types.FieldPath;

/** A table that operators look values up in. The call's value type is that of its rows. */
public record SideTableSpec(String name, Call call, FieldPath key) {}
