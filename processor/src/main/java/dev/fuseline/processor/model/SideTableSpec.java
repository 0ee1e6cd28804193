package dev.fuseline.processor.model;

/** A table that operators look values up in. The call's value type is that of its rows. */
public record SideTableSpec(String name, Call call, FieldPath key) {}
