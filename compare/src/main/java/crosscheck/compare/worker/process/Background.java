package crosscheck.compare.worker.process;

import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.function.IOSupplier;

/** Threads that do not keep the JVM alive, and waits that nobody interrupts. */
public final class Background {
    /** A wait for something. */
    public interface Wait<T> {
        T get() throws InterruptedException;
    }

    private Background() {}

    public static Thread run(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    public static <T> CompletableFuture<T> supply(String name, IOSupplier<T> task) {
        return CompletableFuture.supplyAsync(task.asSupplier(), work -> run(name, work));
    }

    /** Only the end of the program interrupts a thread of ours. */
    public static <T> T await(Wait<T> wait) {
        try {
            return wait.get();
        } catch (InterruptedException e) {
            throw new Shutdown.Requested();
        }
    }
}
