package crosscheck.compare.worker;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import org.apache.commons.io.IOUtils;

/**
 * One end of the line between a worker and the main process. It is a local socket, because standard output belongs to
 * whatever the solver, its native code or the JVM cares to print.
 */
record Link(SocketChannel socket) {
    void send(Serializable message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(message);
        }
        ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + bytes.size());
        frame.putInt(bytes.size()).put(bytes.toByteArray()).flip();
        while (frame.hasRemaining()) {
            socket.write(frame);
        }
    }

    /** Waits for the next message. */
    <T> T receive(Class<T> type) throws IOException {
        byte[] bytes = read(read(Integer.BYTES).getInt(0)).array();
        try (ObjectInputStream objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return type.cast(objects.readObject());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("both ends have the same class path", e);
        }
    }

    private ByteBuffer read(int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        IOUtils.readFully(socket, buffer);
        return buffer;
    }
}
