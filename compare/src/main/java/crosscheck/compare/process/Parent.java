package crosscheck.compare.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A {@link ChildJvm}'s view of the process that started it. */
public record Parent(Link link, Progress progress) {
    /**
     * Connects a child's {@code main} to its parent. From then on the child ends when the parent does, even by
     * {@code kill -9}, and takes its own children and its scratch folder with it.
     */
    public static Parent connect(String[] args) throws IOException {
        Path scratch = Path.of(args[0]);
        Runnable tidy = () -> {
            Family.killOwn();
            FileUtils.deleteQuietly(scratch.toFile());
        };
        Runtime.getRuntime().addShutdownHook(new Thread(tidy, "tidy"));
        // The parent never writes to our standard input. The system closes it when the parent dies.
        InputStream lifeline = System.in;
        System.setIn(InputStream.nullInputStream());
        Processes.inBackground("lifeline", () -> {
            try {
                lifeline.transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                // A broken lifeline means the same as a closed one.
            }
            try {
                tidy.run();
            } finally {
                Runtime.getRuntime().halt(1);
            }
        });
        Progress progress = new Progress(scratch.resolve(Link.PROGRESS));
        return new Parent(
                new Link(SocketChannel.open(UnixDomainSocketAddress.of(scratch.resolve(Link.SOCKET)))), progress);
    }
}
