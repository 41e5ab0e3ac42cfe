package crosscheck.compare.runner.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A {@link ChildJvm}'s view of the process that started it. */
public record Parent(Link link, Progress progress, Path scratch) {
    /**
     * Connects a child's {@code main} to its parent. From then on the child ends when the parent does, even by
     * {@code kill -9}, and takes its own children and its scratch folder with it.
     */
    public static Parent connect(String[] args) throws IOException {
        Path scratch = Path.of(args[0]);
        Progress progress = new Progress(scratch.resolve(Progress.FILE));
        Parent parent =
                new Parent(new Link(SocketChannel.open(UnixDomainSocketAddress.of(args[1]))), progress, scratch);
        // The parent never writes to our standard input. The system closes it when the parent dies.
        InputStream lifeline = System.in;
        System.setIn(InputStream.nullInputStream());
        Processes.inBackground("lifeline", () -> {
            try {
                lifeline.transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                // A broken lifeline means the same as a closed one.
            }
            parent.leave();
        });
        return parent;
    }

    /** Kills what this process has started, and removes its scratch folder. */
    public void tidy() {
        ProcessTree.killOwn();
        FileUtils.deleteQuietly(scratch.toFile());
    }

    /** Tidies, and ends this process at once. */
    public void leave() {
        try {
            tidy();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
