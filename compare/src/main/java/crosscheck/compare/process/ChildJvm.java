package crosscheck.compare.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A JVM that runs code which may hang, exit or abort. Its main class calls {@link Parent#connect}. The two meet in a
 * scratch folder.
 */
public final class ChildJvm implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(1);
    private static final long POLL_MILLIS = 50;
    /** The exit statuses for SIGHUP, SIGINT and SIGTERM. */
    private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

    /** Where a child runs. */
    public enum Folder {
        /** In this process's folder. The scratch folder goes as soon as the two have met, so no kill can leave it. */
        CURRENT,
        /** In the scratch folder, which is its temporary folder too, and goes when it does. */
        SCRATCH
    }

    /** A talk with the child. */
    public interface Exchange<T> {
        T over(Link link) throws IOException;
    }

    /** The child died, or was killed because it hung. It is closed. */
    public static final class Died extends Exception {
        private final boolean hung;
        private final int position;

        Died(String message, boolean hung, int position) {
            super(message);
            this.hung = hung;
            this.position = position;
        }

        public boolean hung() {
            return hung;
        }

        /** The last {@link Progress#position} of the child. */
        public int position() {
            return position;
        }

        /** A phrase such as "exited with status 3". */
        public String how() {
            return requireNonNull(getMessage());
        }
    }

    private final Folder folder;
    private final Path scratch;
    private final Progress progress;
    private final ServerSocketChannel server;
    private final Family family;
    private final Process process;
    private final LastWords lastWords;
    private volatile @Nullable Link link;
    /** How long the child may go without progress; absent while it is idle. */
    private volatile @Nullable Duration patience;

    private volatile boolean hung;

    /** Starts the child. The first {@link #exchange} waits for it. */
    public ChildJvm(Class<?> main, List<String> jvmOptions, Folder folder) throws IOException {
        Shutdown.check(Duration.ZERO);
        this.folder = folder;
        scratch = Files.createTempDirectory("crosscheck").toAbsolutePath();
        try {
            progress = new Progress(scratch.resolve(Link.PROGRESS));
            server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                    .bind(UnixDomainSocketAddress.of(scratch.resolve(Link.SOCKET)));
            // An abort is to leave no crash log or core dump in the user's folder.
            List<String> command =
                    Processes.java(List.of("-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash"));
            command.add("-Djava.io.tmpdir=" + (folder == Folder.SCRATCH ? scratch : scratch.getParent()));
            command.addAll(jvmOptions);
            command.addAll(List.of(main.getName(), scratch.toString()));
            family = new Family(new ProcessBuilder(command)
                    .directory(folder == Folder.SCRATCH ? scratch.toFile() : null)
                    .redirectErrorStream(true));
        } catch (IOException e) {
            FileUtils.deleteQuietly(scratch.toFile());
            throw new IOException("cannot start a worker in " + scratch + ": " + e.getMessage(), e);
        }
        process = family.head();
        lastWords = new LastWords(process.getInputStream());
        Shutdown.adopt(this);
        Processes.inBackground("watchdog", this::watch);
    }

    /**
     * Talks with the child, and kills it if it goes longer than {@code patience} without {@link Progress#begin}.
     *
     * @throws Shutdown.Requested if the user stopped the program
     */
    public <T> T exchange(Duration patience, Exchange<T> exchange) throws Died {
        try {
            Shutdown.check(Duration.ZERO);
            progress.begin(0);
            Link connected = link;
            if (connected == null) {
                this.patience = START_LIMIT;
                connected = new Link(server.accept());
                link = connected;
                if (folder == Folder.CURRENT) {
                    FileUtils.deleteQuietly(scratch.toFile());
                }
                progress.begin(0);
            }
            this.patience = patience;
            return exchange.over(connected);
        } catch (IOException e) {
            throw died();
        } finally {
            this.patience = null;
        }
    }

    private Died died() {
        // The socket closes a moment before the exit status is known.
        process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
        close();
        // Ctrl-C reaches the child too, and perhaps first. That is no crash.
        Shutdown.check(SIGNALLED.contains(process.exitValue()) ? Duration.ofSeconds(2) : Duration.ZERO);
        return new Died(hung ? "did not answer, and was killed" : lastWords.ofExit(process), hung, progress.position());
    }

    private void watch() {
        int beats = progress.beats();
        long since = System.nanoTime();
        try {
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                Duration limit = patience;
                if (limit == null || progress.beats() != beats) {
                    beats = progress.beats();
                    since = System.nanoTime();
                } else if (System.nanoTime() - since > limit.toNanos()) {
                    hung = true;
                    family.kill();
                }
            }
            // Ends the wait for a child that died before it connected.
            server.close();
        } catch (InterruptedException | IOException e) {
            family.kill();
        }
    }

    /** The most memory that the child has held, in bytes, or 0 if that is unknown. */
    public long peakMemory() {
        return Processes.peakMemory(process.toHandle());
    }

    /** Kills the child and its descendants, and removes its scratch folder. */
    @Override
    public synchronized void close() {
        family.kill();
        IOUtils.closeQuietly(link, process.getOutputStream());
        FileUtils.deleteQuietly(scratch.toFile());
        Shutdown.forget(this);
    }
}
