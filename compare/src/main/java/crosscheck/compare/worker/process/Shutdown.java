package crosscheck.compare.worker.process;

import java.io.Closeable;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/** What happens on Ctrl-C or SIGTERM: every child is killed, and a command may finish its report. */
public final class Shutdown {

    /** Held while a child is started, so that none starts after the others have been ended. */
    static final Object LOCK = new Object();

    private static volatile boolean requested;
    private static final Set<Closeable> CHILDREN = ConcurrentHashMap.newKeySet();
    private static volatile CompletableFuture<Boolean> postponed = CompletableFuture.completedFuture(true);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::onSignal, "shutdown"));
    }

    private Shutdown() {}

    /** Thrown by whatever was waiting for a child when the user stopped the program. */
    public static final class Requested extends RuntimeException {
        Requested() {
            super("interrupted");
        }
    }

    /** Keeps a signal from ending the JVM until the result is closed, or for a minute. */
    public static Closeable postpone() {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        postponed = done;
        return () -> done.complete(true);
    }

    /** Throws {@link Requested} if the signal has come. */
    public static void check() {
        if (requested) {
            throw new Requested();
        }
    }

    /** Has this closed if the program is stopped. */
    public static void adopt(Closeable child) {
        CHILDREN.add(child);
    }

    public static void forget(Closeable child) {
        CHILDREN.remove(child);
    }

    static void endChildren() {
        synchronized (LOCK) {
            requested = true;
        }
        CHILDREN.forEach(IOUtils::closeQuietly);
    }

    private static void onSignal() {
        endChildren();
        postponed.completeOnTimeout(true, 1, TimeUnit.MINUTES).join();
    }
}
