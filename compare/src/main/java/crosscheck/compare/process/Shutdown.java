package crosscheck.compare.process;

import java.io.Closeable;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** What happens on Ctrl-C or SIGTERM: every child is killed, and a command may finish its report. */
public final class Shutdown {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final CountDownLatch REQUESTED = new CountDownLatch(1);
    private static final Set<ChildJvm> CHILDREN = ConcurrentHashMap.newKeySet();
    private static volatile CountDownLatch lastWords = new CountDownLatch(0);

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
        CountDownLatch done = new CountDownLatch(1);
        lastWords = done;
        return done::countDown;
    }

    /** Throws {@link Requested} if the signal has come, or comes within this time. */
    public static void check(Duration within) {
        if (await(REQUESTED, within)) {
            throw new Requested();
        }
    }

    static void adopt(ChildJvm child) {
        CHILDREN.add(child);
    }

    static void forget(ChildJvm child) {
        CHILDREN.remove(child);
    }

    private static void onSignal() {
        REQUESTED.countDown();
        CHILDREN.forEach(ChildJvm::close);
        await(lastWords, PATIENCE);
    }

    private static boolean await(CountDownLatch latch, Duration limit) {
        try {
            return latch.await(limit.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
