package dev.fuseline.processor.types;

import javax.lang.model.element.Element;

/** A {@code @CodecFor} method that cannot be used. The message is whole sentences, with the fix. */
public record DeclarationProblem(Element element, String message) {}
