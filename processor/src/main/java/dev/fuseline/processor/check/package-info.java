/** The second stage: resolves a pipeline's declarations against each other into the model, or says why they do not fit. */
@NullMarked
package dev.fuseline.processor.check;

import org.jspecify.annotations.NullMarked;
