package crosscheck.compare.process;

import java.io.IOException;
import java.util.List;
import java.util.UUID;

/**
 * A process and all that it starts. A child whose parent has died is nobody's descendant, so each also inherits a mark
 * in its environment. On Linux, that finds the orphans.
 */
public final class Family {
    private static final String MARKS = "CROSSCHECK_MARKS";

    private final String mark = UUID.randomUUID().toString();
    private final Process head;

    public Family(ProcessBuilder builder) throws IOException {
        builder.environment().merge(MARKS, mark, (inherited, own) -> inherited + " " + own);
        head = builder.start();
    }

    public Process head() {
        return head;
    }

    /** Kills them all, and waits for the head to end. */
    public void kill() {
        List<ProcessHandle> descendants = head.descendants().toList();
        head.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        head.onExit().join();
        killMarked(mark);
    }

    /** Called by the head of a family, kills the rest of it. */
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
