package dev.fuseline.io;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.channels.SocketChannel;
import java.util.List;

/** The lines that a TCP server sends. */
final class SocketInput implements Input<String> {
    private static final int CONNECT_MILLIS = 5000;

    private final String host;
    private final int port;

    SocketInput(String host, int port) {
        this.host = host;
        this.port = port;
    }

    // No trial connection is made at launch: a server such as "nc -l" accepts only one.
    @Override
    public List<Split> splits(Context<String> context) {
        return List.of(Split.of(describe()));
    }

    @Override
    public void checkResume(Split position, Context<String> context) {
        if (!position.sequence().equals(describe())) {
            throw new ConnectorException("The checkpoint reads " + position.sequence() + ", not " + describe()
                    + ". Give the job the same address, or an empty checkpoint directory.");
        }
    }

    @Override
    public Reader<String> open(Split split, Context<String> context) throws IOException {
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) {
            throw new ConnectorException("Cannot connect to " + host + ":" + port + ": the host is unknown.");
        }
        // A channel's socket, because an interrupt ends its read.
        Socket socket = SocketChannel.open().socket();
        try {
            socket.connect(address, CONNECT_MILLIS);
            socket.setKeepAlive(true);
            return new StreamLineReader(split, socket.getInputStream(), true);
        } catch (IOException e) {
            socket.close();
            throw new ConnectorException(
                    "Cannot connect to " + host + ":" + port + ": " + e.getMessage() + ". Is a server listening there?",
                    e);
        }
    }

    @Override
    public boolean bounded() {
        return false;
    }

    @Override
    public boolean replayable() {
        return false;
    }

    @Override
    public String describe() {
        return "socket " + host + ":" + port;
    }
}
