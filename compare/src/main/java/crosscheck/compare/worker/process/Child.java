package crosscheck.compare.worker.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.output.Phrases;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * A process that we started, with all that it starts in turn. Every process is started here, so each ends when
 * Crosscheck does.
 *
 * <p>A process whose parent has died is nobody's descendant, so each also inherits a mark in its environment. On Linux,
 * that finds the orphans.
 */
public final class Child implements Closeable {
    private static final String MARKS = "CROSSCHECK_MARKS";
    private static final int KEPT_ERRORS = 20_000;
    private static final int QUOTED_ERRORS = 300;
    private static final long EXIT_MILLIS = 3000;
    private static final long DRAIN_MILLIS = 500;
    private static final long DYING_NANOS = 100_000;

    /** The exit statuses for SIGHUP, SIGINT, SIGKILL and SIGTERM, which come from outside. */
    private static final Set<Integer> KILLED = Set.of(129, 130, 137, 143);

    private final String mark = UUID.randomUUID().toString();
    private final Process process;
    private final TextTail errors = new TextTail(KEPT_ERRORS);
    private final Thread drain;

    /** Starts it. Its standard error is read here, and so is its output if the builder joins the two. */
    public Child(ProcessBuilder builder) throws IOException {
        builder.environment().merge(MARKS, mark, (inherited, own) -> inherited + " " + own);
        synchronized (Shutdown.LOCK) {
            Shutdown.check();
            process = builder.start();
            Shutdown.adopt(this);
        }
        InputStream stream = builder.redirectErrorStream() ? process.getInputStream() : process.getErrorStream();
        drain = Background.run("errors", () -> keepEndOf(stream));
    }

    private void keepEndOf(InputStream stream) {
        try {
            stream.transferTo(errors);
        } catch (IOException e) {
            // The process is gone, and what it said is kept.
        }
    }

    public Process process() {
        return process;
    }

    /** Waits for it to exit, and returns whether it has. */
    public boolean exitsWithin(long millis) {
        return Background.await(() -> process.waitFor(millis, TimeUnit.MILLISECONDS));
    }

    /** The exit status of a process that has stopped talking, or -1 if it runs on. */
    public int exitStatus() {
        return exitsWithin(EXIT_MILLIS) ? process.exitValue() : -1;
    }

    /** The end of its standard error, once it has ended. What it started may hold the stream open. */
    public String errors() {
        return Background.await(() -> {
            drain.join(DRAIN_MILLIS);
            return errors.toString(UTF_8).strip();
        });
    }

    /** The reply that stands for the end of a process that has stopped talking. {@code who} begins its message. */
    public Reply death(String who) {
        int status = exitStatus();
        return status < 0 ? Reply.failed(Ending.EXITED, who + " closed its output") : death(who, status, errors());
    }

    /** The same for a process that has exited with this status, and these words on its standard error. */
    public static Reply death(String who, int status, String errors) {
        if (KILLED.contains(status)) {
            return Reply.failed(Ending.KILLED, who + " was killed from outside, by signal " + (status - 128));
        }
        String words = Phrases.ending(errors.replaceAll("\\s+", " "), QUOTED_ERRORS);
        return Reply.failed(
                Ending.EXITED, who + " exited with status " + status + (words.isEmpty() ? "" : ": " + words));
    }

    /** Kills it and all that it started, and waits for it to end. */
    @Override
    public void close() {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        while (process.isAlive()) {
            LockSupport.parkNanos(DYING_NANOS);
        }
        killMarked(mark);
        Shutdown.forget(this);
    }

    /** Called in a child, kills all that has been started in it, by us or by a user's code. */
    public static void killOwn() {
        Shutdown.endChildren();
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        String marks = requireNonNull(System.getenv(MARKS));
        killMarked(marks.substring(marks.lastIndexOf(' ') + 1));
    }

    private static void killMarked(String mark) {
        ProcessHandle.allProcesses()
                .filter(other -> !other.equals(ProcessHandle.current())
                        && TreeMeter.procFile(other, "environ").contains(mark))
                .forEach(ProcessHandle::destroyForcibly);
    }
}
