package dev.fuseline.servers;

import java.io.IOException;
import java.io.OutputStream;
import kafka.Kafka;
import kafka.tools.StorageTool;

/** The process of a {@link LocalKafka}. */
final class BrokerMain {
    private BrokerMain() {}

    /** Takes the path of the broker's settings. */
    public static void main(String[] arguments) {
        new Thread(BrokerMain::haltWhenInputCloses).start();
        String[] format = {"format", "--ignore-formatted", "-t", "ZnVzZWxpbmUtbG9jYWwtMQ", "-c", arguments[0]};
        StorageTool.execute(format, System.out);
        Kafka.main(arguments);
    }

    private static void haltWhenInputCloses() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            System.err.println(e);
        }
        Runtime.getRuntime().halt(1);
    }
}
