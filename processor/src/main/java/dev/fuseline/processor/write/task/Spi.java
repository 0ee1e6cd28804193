package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;

/** The runtime's types that a task class names. The processor does not depend on the runtime. */
final class Spi {
    private static final String IO = "dev.fuseline.io";
    private static final String SEAM = "dev.fuseline.runtime.spi";
    private static final String STATE = SEAM + ".state";
    private static final String AGGREGATE = SEAM + ".aggregate";
    private static final String TIME = SEAM + ".time";
    private static final String WINDOW = SEAM + ".window";

    static final ClassName CHUNK = ClassName.get(IO, "Chunk");
    static final ClassName REJECTED = ClassName.get(IO, "Rejected");
    static final ClassName WRITER = ClassName.get(IO, "Output", "Writer");

    static final ClassName BATCH = ClassName.get(SEAM, "Batch");
    static final ClassName EVENT_TIME_GATE = ClassName.get(SEAM, "EventTimeGate");
    static final ClassName FUSED_TASK = ClassName.get(SEAM, "FusedTask");
    static final ClassName KEY_GROUPS = ClassName.get(SEAM, "KeyGroups");
    static final ClassName OUTBOX = ClassName.get(SEAM, "Outbox");
    static final ClassName RECORD_COUNTS = ClassName.get(SEAM, "RecordCounts");
    static final ClassName ROW_LAYOUT = ClassName.get(SEAM, "RowLayout");
    static final ClassName ROWS = ClassName.get(SEAM, "Rows");
    static final ClassName STORED_STATE = ClassName.get(SEAM, "StoredState");
    static final ClassName TASK_CONTEXT = ClassName.get(SEAM, "TaskContext");

    static final ClassName HASHED_TABLE = ClassName.get(STATE, "HashedTable");
    static final ClassName KEY_TABLE = ClassName.get(STATE, "KeyTable");
    static final ClassName KEY_TYPE = ClassName.get(STATE, "KeyType");
    static final ClassName SUBTASK_STATE = ClassName.get(STATE, "SubtaskState");
    static final ClassName TEXT_KEYS = ClassName.get(STATE, "TextKeys");
    static final ClassName WORD_TABLE = ClassName.get(STATE, "WordTable");

    static final ClassName ACCUMULATOR_TYPE = ClassName.get(AGGREGATE, "AccumulatorType");
    static final ClassName AGGREGATE_TABLE = ClassName.get(AGGREGATE, "AggregateTable");
    static final ClassName AGGREGATES = ClassName.get(AGGREGATE, "Aggregates");
    static final ClassName DISTINCT_OBJECTS = ClassName.get(AGGREGATE, "DistinctObjects");
    static final ClassName DISTINCT_WORDS = ClassName.get(AGGREGATE, "DistinctWords");
    static final ClassName RECORD_LIST = ClassName.get(AGGREGATE, "RecordList");
    static final ClassName REDUCTION = ClassName.get(AGGREGATE, "Reduction");
    static final ClassName TOP_RECORDS = ClassName.get(AGGREGATE, "TopRecords");
    static final ClassName WORDS = ClassName.get(AGGREGATE, "Words");

    static final ClassName ASYNC_CALLS = ClassName.get(TIME, "AsyncCalls");
    static final ClassName KEY_SCOPE = ClassName.get(TIME, "KeyScope");
    static final ClassName KEYED_STATE = ClassName.get(TIME, "KeyedState");
    static final ClassName TIME_FLOOR = ClassName.get(TIME, "TimeFloor");
    static final ClassName TIME_ORDER = ClassName.get(TIME, "TimeOrder");

    static final ClassName PANES = ClassName.get(WINDOW, "Panes");
    static final ClassName PARTIAL_AGGREGATION = ClassName.get(WINDOW, "PartialAggregation");
    static final ClassName SESSION_WINDOWS = ClassName.get(WINDOW, "SessionWindows");
    static final ClassName SLIDING_WINDOWS = ClassName.get(WINDOW, "SlidingWindows");
    static final ClassName TUMBLING_WINDOWS = ClassName.get(WINDOW, "TumblingWindows");
    static final ClassName WINDOW_GRID = ClassName.get(WINDOW, "WindowGrid");

    static final ClassName JOIN_BUFFERS = ClassName.get(SEAM + ".join", "JoinBuffers");

    private Spi() {}
}
