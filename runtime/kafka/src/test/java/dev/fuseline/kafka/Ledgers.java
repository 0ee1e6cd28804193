package dev.fuseline.kafka;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.Transform;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.jdbc.Jdbc;

/** Numbers each account's payments, and writes them to a topic, to a table, and as the account's latest. */
@Pipeline
record Ledgers(
        @Param String servers,
        @Param String from,
        @Param String to,
        @Param String url) {
    record Payment(long id, int account) {}

    record Entry(int account, long number, long total) {}

    @Source
    Input<Payment> payments() {
        return Kafka.read(servers, from);
    }

    @Transform
    @KeyBy("account")
    Entry entries(@Key int account, @Count long number, @Sum("id") long total) {
        return new Entry(account, number, total);
    }

    @Sink
    Output<Entry> publish() {
        return Kafka.<Entry>write(servers, to).format(Csv.format()).key(Entry::account);
    }

    @Sink(from = "entries")
    Output<Entry> insert() {
        return Jdbc.insert(url, "entries");
    }

    @Sink(from = "entries")
    Output<Entry> upsert() {
        return Jdbc.upsert(url, "latest");
    }
}
