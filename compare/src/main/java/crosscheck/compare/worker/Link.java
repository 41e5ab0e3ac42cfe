package crosscheck.compare.worker;

import crosscheck.compare.worker.process.Sandbox;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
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
    /** A user's code runs beside whatever sends a response, so no class in one may do more than hold data. */
    private static final ObjectInputFilter PLAIN_DATA =
            ObjectInputFilter.Config.createFilter("maxdepth=200;maxarray=" + Sandbox.MESSAGE_BYTES
                    + ";crosscheck.**;java.lang.*;java.util.*;java.time.*;java.io.*;java.nio.file.*;!*");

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

    /** Waits for the next message, which may have up to so many bytes. */
    <T> T receive(Class<T> type, int longest) throws IOException {
        int length = read(Integer.BYTES).getInt(0);
        if (length < 0 || length > longest) {
            throw new IOException("a message is too long");
        }
        try (ObjectInputStream objects =
                new ObjectInputStream(new ByteArrayInputStream(read(length).array()))) {
            if (type == Response.class) {
                objects.setObjectInputFilter(PLAIN_DATA);
            }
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
