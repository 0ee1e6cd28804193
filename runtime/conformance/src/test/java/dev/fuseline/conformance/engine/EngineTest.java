package dev.fuseline.conformance.engine;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

/** Marks tests that start real threads: a deadlock fails them, and so does a thread that outlives its job. */
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(NoThreadsLeft.class)
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@interface EngineTest {}
