package crosscheck.compare.runner.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.output.Words;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A JVM that runs code which may hang, exit or abort. Its main class calls {@link Parent#connect}. The two meet in a
 * scratch folder.
 */
public final class ChildJvm implements Closeable {
    private static final Duration START_LIMIT = Duration.ofMinutes(1);
    private static final long POLL_MILLIS = 50;
    private static final long MEMORY_POLL_MILLIS = 10;

    /** The longest path that a socket can have on every system, in bytes. */
    private static final int LONGEST_SOCKET = 100;

    /**
     * How a child is started.
     *
     * @param inScratch whether it runs in the scratch folder, which is then its temporary folder too. If not, it runs
     *     in this process's folder, and the scratch folder goes as soon as the two have met, so no kill can leave it.
     * @param runsPrograms whether it is only a go-between, so that the memory and time that count are its children's
     * @param memoryBytes a limit on that memory, or 0
     */
    public record Options(List<String> jvm, boolean inScratch, boolean runsPrograms, long memoryBytes) {
        public Options(List<String> jvm, boolean inScratch) {
            this(jvm, inScratch, false, 0);
        }
    }

    /** A talk with the child. */
    public interface Exchange<T> {
        T over(Link link) throws IOException;
    }

    /** The child died, or was killed because it had frozen. It is closed. */
    public static final class Died extends Exception {
        private final transient Reply reply;
        private final int position;

        Died(Reply reply, int position) {
            this.reply = reply;
            this.position = position;
        }

        /** The reply that stands for its death. */
        public Reply reply() {
            return reply;
        }

        /** The last {@link Progress#position} of the child. */
        public int position() {
            return position;
        }
    }

    private final boolean inScratch;
    private final Path scratch;
    private final RandomAccessFile progress;
    private final ServerSocketChannel server;
    private final Path socket;
    private final ProcessTree tree;
    private final OutputTail output;
    private volatile @Nullable Link link;

    /** How long the child may show no sign of life; absent while it is idle. */
    private volatile @Nullable Duration patience;

    private volatile boolean frozen;
    private volatile boolean outgrewMemory;
    private final TreeMeter meter;

    /** Starts the child. The first {@link #exchange} waits for it. */
    public ChildJvm(Class<?> main, Options options) throws IOException {
        Shutdown.check();
        inScratch = options.inScratch();
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            scratch = Files.createTempDirectory(temporary, "crosscheck").toAbsolutePath();
        } catch (IOException e) {
            throw cannotStart(temporary, e);
        }
        try {
            // Written in full now, because a write to mapped memory on a full disk would bring the child down.
            progress = new RandomAccessFile(
                    Files.write(scratch.resolve(Progress.FILE), new byte[Progress.BYTES])
                            .toFile(),
                    "r");
            server = listen(scratch.resolve("socket"));
            socket = ((UnixDomainSocketAddress) server.getLocalAddress()).getPath();
            // An abort is to leave no crash log or core dump in the user's folder.
            List<String> command = Processes.java(List.of(
                    "-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash", "-Djava.awt.headless=true"));
            command.add("-Djava.io.tmpdir=" + (inScratch ? scratch.toRealPath() : temporary));
            command.addAll(options.jvm());
            // The child reports a full heap itself, which these would turn into a crash.
            command.addAll(List.of("-XX:-ExitOnOutOfMemoryError", "-XX:-CrashOnOutOfMemoryError"));
            command.addAll(List.of(main.getName(), scratch.toString(), socket.toString()));
            ProcessBuilder builder = new ProcessBuilder(command).directory(inScratch ? scratch.toFile() : null);
            builder.environment().keySet().removeAll(Processes.jvmVariables().keySet());
            tree = new ProcessTree(builder.redirectErrorStream(true));
        } catch (IOException e) {
            FileUtils.deleteQuietly(scratch.toFile());
            throw cannotStart(temporary, e);
        }
        output = new OutputTail(tree.head().getInputStream());
        Shutdown.adopt(this);
        Processes.inBackground("watchdog", this::watch);
        meter = new TreeMeter(tree.head().toHandle(), !options.runsPrograms());
        if (options.runsPrograms() || options.memoryBytes() > 0) {
            Processes.inBackground("memory", () -> watchMemory(options.memoryBytes()));
        }
    }

    /** Its memory and processor time, up to this moment. */
    public TreeMeter meter() {
        return meter.survey();
    }

    /** A child's peak goes with it when it ends, so the tree is measured all the while that it works. */
    private void watchMemory(long limit) {
        for (long polls = 0; tree.head().isAlive(); polls++) {
            if (patience != null
                    && (polls % (POLL_MILLIS / MEMORY_POLL_MILLIS) == 0 ? meter() : meter).peakBytes() > limit
                    && limit > 0) {
                outgrewMemory = true;
                tree.kill();
            }
            LockSupport.parkNanos(MEMORY_POLL_MILLIS * 1_000_000);
        }
    }

    private static IOException cannotStart(Path temporary, IOException cause) {
        return new IOException("cannot start a worker in " + temporary + ": " + Words.cause(cause)
                + "; TMPDIR names another temporary folder");
    }

    /** Where the path is too long for a socket, the JDK picks a short one. */
    private static ServerSocketChannel listen(Path socket) throws IOException {
        boolean fits = socket.toString().getBytes(UTF_8).length <= LONGEST_SOCKET;
        return ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                .bind(fits ? UnixDomainSocketAddress.of(socket) : null);
    }

    /**
     * Talks with the child, and kills it if it goes longer than {@code patience} without {@link Progress#showLife}.
     *
     * @throws Shutdown.Requested if the user stopped the program
     */
    public <T> T exchange(Duration patience, Exchange<T> exchange) throws Died, IOException {
        try {
            Shutdown.check();
            Link connected = link;
            if (connected == null) {
                this.patience = START_LIMIT;
                connected = new Link(server.accept());
                link = connected;
                FileUtils.deleteQuietly(socket.toFile());
                if (!inScratch) {
                    FileUtils.deleteQuietly(scratch.toFile());
                }
            }
            this.patience = patience;
            return exchange.over(connected);
        } catch (IOException e) {
            throw died();
        } finally {
            this.patience = null;
        }
    }

    private Died died() throws IOException {
        try {
            Reply reply = tree.awaitDeath("its process", output);
            if (frozen) {
                reply = Reply.failed(Ending.KILLED, Detail.of("its process froze, and was killed"));
            } else if (outgrewMemory) {
                reply = Reply.failed(Ending.OUT_OF_MEMORY, Detail.of("it took more memory than --memory allows"));
            } else if (read(Progress.OUT_OF_MEMORY) != 0) {
                reply = Reply.failed(Ending.OUT_OF_MEMORY, Detail.of("it ran out of memory"));
            }
            return new Died(reply, read(Progress.POSITION));
        } finally {
            close();
            // Ctrl-C reaches the child too, and perhaps first.
            Shutdown.check();
        }
    }

    private int read(int offset) throws IOException {
        synchronized (progress) {
            progress.seek(offset);
            return progress.readInt();
        }
    }

    /** Counts its own polls, and not the clock's time, which runs on while both processes are paused. */
    private void watch() {
        try (server) {
            int signs = 0;
            for (long quiet = 0; !tree.head().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS); ) {
                Duration limit = patience;
                int before = signs;
                signs = read(Progress.SIGNS_OF_LIFE);
                quiet = limit == null || signs != before ? 0 : quiet + POLL_MILLIS;
                if (limit != null && quiet > limit.toMillis()) {
                    frozen = true;
                    tree.kill();
                }
            }
            // Closing the server ends the wait for a child that died before it connected.
        } catch (InterruptedException | IOException e) {
            tree.kill();
        }
    }

    /** Kills the child and its descendants, and removes its scratch folder. */
    @Override
    public synchronized void close() {
        tree.kill();
        IOUtils.closeQuietly(link, tree.head().getOutputStream(), progress);
        FileUtils.deleteQuietly(socket.toFile());
        FileUtils.deleteQuietly(scratch.toFile());
        Shutdown.forget(this);
    }
}
