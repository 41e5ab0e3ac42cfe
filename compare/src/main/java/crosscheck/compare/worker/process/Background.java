package crosscheck.compare.worker.process;

/** Threads that do not keep the JVM alive, and waits that nobody interrupts. */
public final class Background {
    /** A wait for something. */
    public interface Wait<T> {
        T get() throws InterruptedException;
    }

    /** That of a worker's main thread, which starts the first. So none counts as a thread that its subject has left running. */
    private static final ThreadGroup GROUP = Thread.currentThread().getThreadGroup();

    private Background() {}

    public static Thread run(String name, Runnable task) {
        Thread thread = new Thread(GROUP, task, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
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
