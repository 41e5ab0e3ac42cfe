package crosscheck.compare.runner.process;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/**
 * One end of the line between a parent and its child. It is a local socket, because standard output belongs to whatever
 * the solver, its native code or the JVM cares to print.
 */
public final class Link implements Closeable {

    private final SocketChannel socket;

    Link(SocketChannel socket) {
        this.socket = socket;
    }

    public void send(ByteBuffer message) throws IOException {
        ByteBuffer[] frame = {ByteBuffer.allocate(Integer.BYTES).putInt(0, message.remaining()), message};
        while (frame[0].hasRemaining() || message.hasRemaining()) {
            socket.write(frame);
        }
    }

    /** Waits for the next message. */
    public ByteBuffer receive() throws IOException {
        return read(read(Integer.BYTES).getInt());
    }

    /** Sends an object: the easy way, for messages that are rare. */
    public void sendObject(Serializable message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(message);
        }
        send(ByteBuffer.wrap(bytes.toByteArray()));
    }

    public <T> T receiveObject(Class<T> type) throws IOException {
        byte[] bytes = new byte[read(Integer.BYTES).getInt()];
        fill(ByteBuffer.wrap(bytes));
        try (ObjectInputStream objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return type.cast(objects.readObject());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("both ends have the same class path", e);
        }
    }

    private ByteBuffer read(int length) throws IOException {
        return fill(ByteBuffer.allocate(length)).flip();
    }

    private ByteBuffer fill(ByteBuffer buffer) throws IOException {
        while (buffer.hasRemaining()) {
            if (socket.read(buffer) < 0) {
                throw new EOFException("the other process has gone");
            }
        }
        return buffer;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
