package crosscheck.compare.worker;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.worker.process.TreeMeter;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * The processor time of one turn in a benchmark. To read it for each solve would take longer than a quick solve does, so each gets
 * a part in proportion to its wall time.
 */
final class TurnMeter {
    private final Thread thread = Thread.currentThread();
    private final boolean runsPrograms;
    private final TreeMeter meter;
    private final long treeAtStart;
    private final long threadAtStart;
    private final long start;

    TurnMeter(boolean runsPrograms) {
        this.runsPrograms = runsPrograms;
        meter = new TreeMeter(ProcessHandle.current(), !runsPrograms);
        treeAtStart = treeNanos();
        threadAtStart = threadNanos();
        start = System.nanoTime();
    }

    /** The replies of the turn, each with its part. */
    List<Reply> charged(List<Reply> replies) {
        long wall = System.nanoTime() - start;
        long own = threadNanos() - threadAtStart;
        long tree = treeNanos() - treeAtStart;
        // The thread's clock is exact. That of the process has the other threads too, but may be two ticks out.
        long cpu = runsPrograms ? tree : Math.max(Math.min(own, wall), tree - 2 * TreeMeter.TICK_NANOS);
        double share = (double) Math.max(0, cpu) / Math.max(1, wall);
        return replies.stream()
                .map(reply -> reply.using(Math.round(share * reply.cost().nanos()), 0))
                .toList();
    }

    private long treeNanos() {
        return runsPrograms ? meter.settledCpuNanos() : meter.cpuNanos();
    }

    private long threadNanos() {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
    }
}
