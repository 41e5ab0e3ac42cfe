package crosscheck.compare.runner.process;

import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/**
 * A process and all that it starts. A child whose parent has died is nobody's descendant, so each also inherits a mark
 * in its environment. On Linux, that finds the orphans.
 */
public final class ProcessTree {
    private static final String MARKS = "CROSSCHECK_MARKS";

    /** The exit statuses for SIGHUP, SIGINT, SIGKILL and SIGTERM, which come from outside. */
    private static final Set<Integer> KILLED = Set.of(129, 130, 137, 143);

    private final String mark = UUID.randomUUID().toString();
    private final Process head;

    public ProcessTree(ProcessBuilder builder) throws IOException {
        builder.environment().merge(MARKS, mark, (inherited, own) -> inherited + " " + own);
        head = builder.start();
    }

    public Process head() {
        return head;
    }

    /** Waits a moment for the head to exit, once it has stopped talking. Returns whether it has. */
    public boolean exitsSoon() {
        head.onExit().completeOnTimeout(head, 1, TimeUnit.SECONDS).join();
        return !head.isAlive();
    }

    /** The reply that stands for the end of a head that has stopped talking. {@code who} begins its message. */
    public Reply awaitDeath(String who, OutputTail output) {
        if (!exitsSoon()) {
            return Reply.failed(Ending.EXITED, Detail.of(who + " closed its output"));
        }
        return KILLED.contains(head.exitValue())
                ? Reply.failed(
                        Ending.KILLED,
                        Detail.of(who + " was killed from outside, by signal " + (head.exitValue() - 128)))
                : Reply.failed(Ending.EXITED, Detail.of(who + " " + output.ofExit(head)));
    }

    /** Kills them all, and waits for the head to end. */
    public void kill() {
        List<ProcessHandle> descendants = head.descendants().toList();
        head.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        head.onExit().join();
        killMarked(mark);
    }

    /** Called by the head of a tree, kills the rest of it. */
    static void killOwn() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        String marks = System.getenv(MARKS);
        if (marks != null) {
            killMarked(marks.substring(marks.lastIndexOf(' ') + 1));
        }
    }

    private static void killMarked(String mark) {
        ProcessHandle.allProcesses()
                .filter(process -> !process.equals(ProcessHandle.current())
                        && Processes.procFile(process, "environ").contains(mark))
                .forEach(ProcessHandle::destroyForcibly);
    }
}
