package dev.fuseline.benchmarks.connectors;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.hand.Tasks;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.jdbc.Jdbc;
import dev.fuseline.runtime.Job;
import dev.fuseline.servers.LocalPostgres;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Rows of four columns into an empty PostgreSQL table. */
final class Inserts {
    private static final int BATCH = 1024;

    record Sale(long id, int shop, String product, double price) {
        static Sale at(long id) {
            return new Sale(id, (int) (id % 1000), "product " + id % 5000, id % 977 / 4.0);
        }
    }

    @Pipeline
    record Inserting(long records, String url) {
        @Source
        Input<Long> ids() {
            return Inputs.range(0, records);
        }

        @Transform
        Sale sales(long id) {
            return Sale.at(id);
        }

        @Sink
        Output<Sale> insert() {
            return ConnectorSuite.timed(Jdbc.insert(url, "sales"));
        }
    }

    private Inserts() {}

    static void onFuseline(Trial trial, boolean checkpoints) throws Exception {
        LocalPostgres postgres = withEmptyTable(trial);
        Job job = Inserts_InsertingJob.of(() -> new Inserting(trial.records(), postgres.url()));
        ConnectorSuite.write(job, trial, checkpoints);
        readBack(postgres);
    }

    /** One transaction for each thread, with the driver merging each batch into statements of many rows. */
    static void byHand(Trial trial) throws Exception {
        LocalPostgres postgres = withEmptyTable(trial);
        Tasks.run(trial, subtask -> {
            try (Connection connection = DriverManager.getConnection(postgres.url() + "&reWriteBatchedInserts=true");
                    PreparedStatement insert = connection.prepareStatement("INSERT INTO sales VALUES (?, ?, ?, ?)")) {
                connection.setAutoCommit(false);
                int batched = 0;
                for (long id = subtask; id < trial.records(); id += trial.parallelism()) {
                    Sale sale = Sale.at(id);
                    insert.setLong(1, sale.id());
                    insert.setInt(2, sale.shop());
                    insert.setString(3, sale.product());
                    insert.setDouble(4, sale.price());
                    insert.addBatch();
                    if (++batched % BATCH == 0) {
                        insert.executeBatch();
                    }
                }
                insert.executeBatch();
                connection.commit();
            }
            Meter.finish(new Checksum());
        });
        readBack(postgres);
    }

    private static LocalPostgres withEmptyTable(Trial trial) throws Exception {
        LocalPostgres postgres = trial.shared(LocalPostgres.class, LocalPostgres::new);
        postgres.execute("DROP TABLE IF EXISTS sales; CREATE TABLE sales (id bigint, shop int, product text,"
                + " price float8) WITH (autovacuum_enabled = false)");
        return postgres;
    }

    private static void readBack(LocalPostgres postgres) throws SQLException {
        Checksum checksum = new Checksum();
        postgres.rows("SELECT shop, count(*), sum(id), sum(hashtext(product)), sum(price) FROM sales GROUP BY shop")
                .forEach(row -> checksum.add(row.hashCode()));
        Meter.add(checksum);
    }
}
