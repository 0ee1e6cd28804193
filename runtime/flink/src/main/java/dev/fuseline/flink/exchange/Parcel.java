package dev.fuseline.flink.exchange;

/** The one kind of record that Flink sees: encoded rows for one subtask. Its maker reuses it once it is handed over. */
public class Parcel {
    byte[] bytes = {};
    int length;
    // Only the sender's partitioner reads this; it does not travel.
    int target;
}
